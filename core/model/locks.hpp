#pragma once

#include <vector>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

// The cells that the designer has told repairs to leave alone.
namespace parsmith {

inline constexpr Symbol kLocked = U'*';

// From the level's own list, or from the layer that its kind has for them.
std::vector<Point> lockedCells(const Schema& schema, const Level& level);
// Those that are off the stage are dropped.
void setLockedCells(const Schema& schema, Level& level, const std::vector<Point>& cells);

}  // namespace parsmith
