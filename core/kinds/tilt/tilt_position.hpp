#pragma once

#include "core/kind/position.hpp"
#include "core/model/level.hpp"

namespace parsmith::tilt {

PositionPtr startPosition(const Level& level);

}  // namespace parsmith::tilt
