#pragma once

#include <memory>

#include "core/kinds/puzzlescript/search/dead_cells.hpp"
#include "core/search/move_search.hpp"

namespace parsmith::puzzlescript {

// A breadth-first search over key presses. A move's code is its Way, and it has no facts.
class KeySearch {
 public:
  virtual ~KeySearch() = default;

  // These must be given the budget that it was made with.
  virtual PathSearch shortest(int costLimit, Budget& budget) = 0;
  virtual PathSearch solve(Budget& budget, const PathProgress& progress) = 0;
  virtual std::optional<Corridor> corridor(int par, int limit) = 0;
  // Whether a group or a loop ran out of rounds in any turn so far.
  virtual bool metLimit() const = 0;
};

// From the planes `objects`. All that it is given must outlive it.
std::unique_ptr<KeySearch> makeKeySearch(const Plan& plan, const DeadCells& dead, const Words& objects,
                                         Budget& budget);

}  // namespace parsmith::puzzlescript
