#pragma once

#include "core/kind/kind_editor.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith::clear {

std::vector<Brush> brushes();
ItemEdit dragPiece(const Schema& schema, Level& level, const ItemDrag& drag);

}  // namespace parsmith::clear
