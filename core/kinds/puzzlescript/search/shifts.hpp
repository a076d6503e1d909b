#pragma once

#include <vector>

#include "core/kinds/puzzlescript/engine/watch.hpp"

namespace parsmith::puzzlescript {

// What became of one object in a move.
struct Shift {
  int object = 0;
  int from = 0;
  // -1 if it is gone.
  int to = -1;
  // What it is now.
  int became = 0;
};

// For each object that was on the board before the events and did not stay as it was. An object that a rule
// removes and one that it adds to the same layer are taken to be one thing.
std::vector<Shift> shiftsOf(const std::vector<Event>& events, const Game& game);

}  // namespace parsmith::puzzlescript
