#pragma once

#include <vector>

#include "core/kind/position.hpp"
#include "core/kinds/heat/board.hpp"

namespace parsmith::heat {

PositionPtr startPosition(const Level& level);
// The nodes that legal actions leave on the board.
Nodes nodesAfter(const Board& board, const Names& actions);

}  // namespace parsmith::heat
