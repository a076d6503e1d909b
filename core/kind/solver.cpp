#include "core/kind/solver.hpp"

#include "core/kind/kind.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {

Outcome solveLevel(const Level& level, const Query& query, Budget& budget) {
  Outcome outcome = unlessOutOfMemory([&] { return level.kind->solver().solve(level, query, budget); },
                                      Outcome(Unfinished{Shortfall::Memory}));
  budget.release();
  return outcome;
}

}  // namespace parsmith
