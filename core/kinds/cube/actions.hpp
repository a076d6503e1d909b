#pragma once

#include <string>

#include "core/kind/position.hpp"
#include "core/kinds/cube/puzzle.hpp"

// What the player does. A place goes by its first tile's side, row and column.
namespace parsmith::cube {

// "Top 1,2".
std::string shortName(const Surface& surface, int place);
// "turn Top 1,2 right", or "left", "twice" or "over": that many twists, less than a full circle.
std::string turnAction(const Surface& surface, int place, int twists);
// "swap Top 1,2 with Back 3,1". The two may come in either order.
std::string swapAction(const Surface& surface, int a, int b);

// The actions that make the start's pieces, seated as `from`, look like `wanted`.
Solution solutionOf(const Puzzle& puzzle, const Seating& from, const Arrangement& wanted);

PositionPtr startPosition(const Level& level);
Solution reviewGame(const Level& level, const Names& actions);

}  // namespace parsmith::cube
