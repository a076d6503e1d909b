#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/kind/position.hpp"
#include "core/kinds/sliding/rules.hpp"

namespace parsmith::sliding {

class SlidingKind;

template <class Cells>
PositionPtr startPosition(const SlidingKind& kind, const Rules<Cells>& rules, const Level& level,
                          Board<Cells> board);

// The one among the board's legal moves that is written as `action`.
template <class Cells>
std::optional<MoveCode> findMove(const Board<Cells>& board, const std::vector<MoveCode>& legal,
                                 std::string_view action);

}  // namespace parsmith::sliding
