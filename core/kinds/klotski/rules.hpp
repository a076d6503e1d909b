#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/kinds/sliding/board.hpp"

namespace parsmith::klotski {

inline constexpr std::size_t kMostBlocks = 63;

// Facts below 64 are the cells where the hero's first cell rests, and make up the signature.
// This one, for a block that `require` names, is only reported.
inline std::size_t movedFact(std::size_t body) { return 64 + body; }

std::unique_ptr<MoveSearch> makeSearch(const sliding::Board& board, std::string_view off);
// Why the board cannot be won even with the other blocks gone. Otherwise empty.
std::string findObstacle(const sliding::Board& board, std::string_view off);

}  // namespace parsmith::klotski
