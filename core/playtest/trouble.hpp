#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/playtest/run.hpp"

namespace parsmith {

// Thinking for this long over one move is a pause.
inline constexpr int kPauseSeconds = 10;

// A move after which the level is proven unwinnable, and before which it is proven winnable.
struct DeadEnd {
  // Its place among the run's events, and among the turns of its replay, from 1.
  int event = 0;
  int turn = 0;
  std::string action;
  Vec place;
};

// Where on the board a run went badly.
struct Trouble {
  // A pause is where the move was made that ended it.
  std::vector<Vec> pauses;
  std::vector<Vec> undos;
  // The last move of a run that did not win.
  std::optional<Vec> gaveUp;
  std::vector<DeadEnd> deadEnds;
  // Otherwise a search ran out, and there may be more dead ends.
  bool isComplete = true;
};

// The run must be playable, and the level known to be winnable for there to be dead ends.
Trouble troubleIn(const Visit& visit, const Run& run, const PositionPtr& start, bool isWinnable,
                  Budget budget);

}  // namespace parsmith
