#pragma once

#include "core/kind/findings.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/cube/puzzle.hpp"

namespace parsmith::cube {

// The cheapest joined arrangement.
struct Answer {
  std::optional<Arrangement> best;
  // Set unless `best` is proven the cheapest, or proven not to exist.
  std::optional<Shortfall> shortfall;
  int lowerBound = 0;
};

struct Rival {
  std::optional<Arrangement> arrangement;
  bool interrupted = false;
};
// Any joined arrangement that is not the drawing, with the pinned places as they start. It gives up
// after `patience` thousand steps.
Rival findRival(const Puzzle& puzzle, const Flags& pins, int patience, Budget& budget);

Answer findCheapest(const Puzzle& puzzle, const Query& query, Budget& budget);
// With the actions that lead there from `from`.
Outcome outcomeOf(const Puzzle& puzzle, const Seating& from, const Answer& answer);
FactIds factsOfArrangement(const Puzzle& puzzle, const Arrangement& arrangement);
FactIds factsOfGame(const Level& level, const Names& actions);
Survey surveyOf(const Puzzle& puzzle, int par, Budget& budget);

}  // namespace parsmith::cube
