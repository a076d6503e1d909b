#pragma once

#include <string_view>
#include <vector>

#include "core/kind/kind_editor.hpp"

namespace parsmith::heat {

// Walls across the whole board, between the source and the core, whose one way through takes the mechanic.
std::vector<Structure> structuresFor(const Level& level, std::string_view mechanic);

}  // namespace parsmith::heat
