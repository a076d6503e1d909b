#pragma once

#include <vector>

#include "core/kinds/heat/board.hpp"
#include "core/kinds/position.hpp"

namespace parsmith::heat {

PositionPtr startPosition(const Level& level);
// The nodes that legal actions leave on the board.
Nodes nodesAfter(const Board& board, const Names& actions);

}  // namespace parsmith::heat
