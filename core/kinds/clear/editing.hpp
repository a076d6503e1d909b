#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::clear {

std::vector<Brush> brushes();
ItemEdit dragPiece(const Schema& schema, Level& level, const ItemDrag& drag);

}  // namespace parsmith::clear
