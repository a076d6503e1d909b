#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/kinds/sliding/board.hpp"

namespace parsmith::gridlock {

// A row of places for one body, from the left or the top.
struct Lane {
  std::array<sliding::Cells, sliding::kLargestSide> cells{};
  int length = 0;
  // Where the body is.
  int start = 0;
  // The way along it, -1 or 1, in which the body may not move. Usually 0.
  int barredWay = 0;
};

// The places that a body could reach if only `solid` were in its way.
Lane laneOf(const sliding::Board& board, const sliding::Body& body, sliding::Cells solid);

// For each body, the places that it could reach with the cross traffic gone and every lock that has a key
// open. A body that uses the mechanic that is off has only its own.
std::vector<Lane> lanesOf(const sliding::Board& board, std::string_view off);

}  // namespace parsmith::gridlock
