#pragma once

#include "core/kinds/position.hpp"
#include "core/level/level.hpp"

namespace parsmith::tilt {

PositionPtr startPosition(const Level& level);

}  // namespace parsmith::tilt
