#pragma once

#include <optional>
#include <utility>

#include "core/kind/solver.hpp"
#include "core/search/move_search.hpp"

namespace parsmith {

// Answers a query with a move kind's search, which has `shortest` and `solve` as a MoveSearch does. `write`
// turns a win into a solution, or into nothing if the budget runs out.
template <class Search, class Write>
Outcome outcomeOfSearch(Search& search, const Query& query, Budget& budget, const Write& write,
                        Effort* effort = nullptr) {
  // A win is written out once, however often it is shown, and as soon as it is found.
  std::optional<Solution> best;
  const auto boundsOf = [&](const PathSearch& known) {
    if (known.best && (!best || std::cmp_less(known.best->size(), best->cost))) {
      if (std::optional<Solution> better = write(*known.best)) best = std::move(better);
    }
    return Unfinished{known.shortfall.value_or(Shortfall::Time), known.lowerBound, best};
  };
  const auto show = [&](const PathSearch& known) {
    const Unfinished bounds = boundsOf(known);
    if (query.progress) query.progress(bounds);
  };
  // With a limit, the question is only whether par is within it.
  const PathSearch found = query.costLimit < Query().costLimit ? search.shortest(query.costLimit, budget)
                                                               : search.solve(budget, show);
  if (effort != nullptr) *effort = found.effort;
  if (found.path) {
    if (std::optional<Solution> solution = write(*found.path)) return Optimal{std::move(*solution)};
    return Unfinished{budget.allows() ? Shortfall::Memory : budget.shortfall(), found.lowerBound, best};
  }
  if (found.shortfall) return boundsOf(found);
  return Impossible{};
}

}  // namespace parsmith
