#pragma once

#include <vector>

#include "core/kinds/sliding/board.hpp"
#include "core/model/schema.hpp"

namespace parsmith::gridlock {

Scene drawLevel(const Level& level, sliding::Locks opened);
std::vector<Brush> brushes();

}  // namespace parsmith::gridlock
