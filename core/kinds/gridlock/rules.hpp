#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/kinds/sliding/board.hpp"

namespace parsmith::gridlock {

// Forwards is right or down.
inline std::size_t movedFact(std::size_t body, bool forwards) { return 2 * body + (forwards ? 1 : 0); }
inline constexpr std::size_t kIceFact = 126;
inline constexpr std::size_t kLockFact = 127;

template <class Cells>
std::unique_ptr<MoveSearch> makeSearch(const sliding::Board<Cells>& board, std::string_view off);
// Why the board cannot be won even with the cross traffic gone. Otherwise empty.
template <class Cells>
std::string findObstacle(const sliding::Board<Cells>& board, std::string_view off);

}  // namespace parsmith::gridlock
