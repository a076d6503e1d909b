#pragma once

#include <vector>

#include "core/kind/solver.hpp"
#include "core/kinds/puzzlescript/language/levels.hpp"

namespace parsmith::puzzlescript {

// As Solver::activity. It plays every move that there is, until each of these rules has fired.
std::vector<Activity> activityOn(const Board& board, const Game& game, const Names& ids, Budget& budget);

}  // namespace parsmith::puzzlescript
