#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/search/path_counts.hpp"

namespace parsmith {

struct MoveStrategy {
  Facts signature;
  int cost = 0;
  CheapestPaths paths;
};

// The solutions of a move kind within `slack` of par. The defaults are what par alone proves.
struct MoveSurvey {
  Count shortest{"1", false};
  Count solutions{"1", false};
  std::optional<double> bits;
  // The fewest moves with no decision that any shortest solution has.
  std::optional<int> shuffles;

  // Cheapest first. Those listed are right even when the list is not complete.
  std::vector<MoveStrategy> strategies;
  bool complete = false;
};

MoveSurvey surveyMoves(const MoveSearch& search, int par, int slack, Budget& budget);
// For a kind that works on a search's corridor first. It is given the limit.
using CorridorMaker = std::function<std::optional<Corridor>(int)>;
MoveSurvey surveyMoves(const CorridorMaker& makeCorridor, int par, int slack, Budget& budget);
// Only that much of a survey.
std::optional<double> bitsAtPar(const MoveSearch& search, int par, Budget& budget);

}  // namespace parsmith
