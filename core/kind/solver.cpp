#include "core/kind/solver.hpp"

#include "core/kind/kind.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {

Names Solver::namedFactsOf(const Level& level, const Names& actions, const Names& /*asked*/,
                           Budget& budget) const {
  Names names;
  for (const std::uint64_t id : factsOf(level, actions, budget))
    names.push_back("fact:" + std::to_string(id));
  return names;
}

Outcome solveLevel(const Level& level, const Query& query, Budget& budget) {
  Outcome outcome = unlessOutOfMemory([&] { return level.kind->solver().solve(level, query, budget); },
                                      Outcome(Unfinished{Shortfall::Memory}));
  budget.release();
  return outcome;
}

}  // namespace parsmith
