#pragma once

#include <vector>

#include "core/kind/solver.hpp"
#include "core/kinds/puzzlescript/engine/player.hpp"
#include "core/search/move_search.hpp"

namespace parsmith::puzzlescript {

// `now` is a board that play from `start` has come to. Without one, the level is solved from its beginning.
Outcome solveBoard(const Game& game, const Board& start, const Board* now, const Query& query, Budget& budget,
                   Effort* effort = nullptr);
Survey surveyBoard(const Game& game, const Board& start, int par, Budget& budget);
// Those of a win.
FactIds factsOfKeys(const Game& game, const Board& start, const MovePath& keys, Budget& budget);
Names namedFactsOfKeys(const Game& game, const Board& start, const MovePath& keys, Budget& budget);
MovePath keysOf(const Names& actions);
std::vector<Metric> gaugeBoard(const Game& game, const Board& start, int par, Budget& budget);

// The keys must be moves. Nothing if the budget runs out, as it can on rules that the search had a shortcut
// for.
std::optional<Solution> replay(const Plan& plan, const Snapshot& from, const MovePath& keys, Budget& budget);

inline constexpr std::array kStarSteps{15, 35, 70, 130};

}  // namespace parsmith::puzzlescript
