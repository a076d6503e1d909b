#include "core/kind/idle.hpp"

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"

namespace parsmith {

std::optional<bool> playsTheSame(const Level& level, int par, const Names& forced, Budget& budget) {
  if (!budget.allows()) return std::nullopt;
  if (anyError(level.kind->validate(level))) return false;
  const Outcome outcome = solveLevel(level, {.costLimit = par}, budget);
  const Solution* solution = solutionOf(outcome);
  if (const auto* unfinished = std::get_if<Unfinished>(&outcome)) {
    const bool differs = unfinished->lowerBound > par || (solution != nullptr && solution->cost < par);
    return differs ? std::optional(false) : std::nullopt;
  }
  if (solution == nullptr || solution->cost != par) return false;
  return staysForced(level, forced, budget);
}

std::optional<bool> staysForced(const Level& level, const Names& forced, Budget& budget) {
  for (const std::string& mechanic : forced) {
    if (!contains(level.require, mechanic)) continue;
    const Outcome without = solveLevel(level, {.off = mechanic}, budget);
    if (solutionOf(without) != nullptr) return false;
    if (std::holds_alternative<Unfinished>(without)) return std::nullopt;
  }
  return true;
}

}  // namespace parsmith
