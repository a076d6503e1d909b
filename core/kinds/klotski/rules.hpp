#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/kinds/sliding/board.hpp"

namespace parsmith::klotski {

// The places where the hero rests make up the signature. This fact, for a block that `require` names, is only
// reported.
inline std::size_t movedFact(std::size_t body) { return 64 + body; }

template <class Cells>
std::unique_ptr<MoveSearch> makeSearch(const sliding::Board<Cells>& board, std::string_view off);
// Why the board cannot be won even with the other blocks gone. Otherwise empty.
template <class Cells>
std::string findObstacle(const sliding::Board<Cells>& board, std::string_view off);

}  // namespace parsmith::klotski
