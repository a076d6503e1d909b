#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "core/kinds/sliding/board.hpp"

namespace parsmith::gridlock {

inline constexpr int kLargestSide = 16;
template <class Cells>
inline constexpr int kLongestLane = sliding::kIsWide<Cells> ? kLargestSide : sliding::kSmallSide;

// A row of places for one body, from the left or the top.
template <class Cells>
struct Lane {
  std::array<Cells, kLongestLane<Cells>> cells{};
  int length = 0;
  // Where the body is.
  int start = 0;
  // The way along it, -1 or 1, in which the body may not move. Usually 0.
  int barredWay = 0;

  // All that the body covers on its way between two places.
  Cells sweptBetween(int from, int to) const {
    Cells swept = 0;
    for (int place = std::min(from, to); place <= std::min(std::max(from, to), length - 1); ++place)
      swept |= cells[place];
    return swept;
  }
};

// The places that a body could reach if only `solid` were in its way.
template <class Cells>
Lane<Cells> laneOf(const sliding::Board<Cells>& board, const sliding::Body<Cells>& body, Cells solid);

// For each body, the places that it could reach with the cross traffic gone and every lock that has a key
// open. A body that uses the mechanic that is off has only its own.
template <class Cells>
std::vector<Lane<Cells>> lanesOf(const sliding::Board<Cells>& board, std::string_view off);

}  // namespace parsmith::gridlock
