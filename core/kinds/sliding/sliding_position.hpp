#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/kind/position.hpp"
#include "core/kinds/sliding/board.hpp"

namespace parsmith::sliding {

class SlidingKind;

PositionPtr startPosition(const SlidingKind& kind, const Level& level, Board board);

// The one among the board's legal moves that is written as `action`.
std::optional<MoveCode> findMove(const Board& board, const std::vector<MoveCode>& legal,
                                 std::string_view action);

}  // namespace parsmith::sliding
