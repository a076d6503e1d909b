#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "core/kinds/heat/optics.hpp"
#include "core/search/budget.hpp"

namespace parsmith::heat {

struct Answer {
  std::optional<Nodes> best;
  // Set unless `best` is proven the cheapest, or proven not to exist.
  std::optional<Shortfall> shortfall;
  int lowerBound = 0;
  // If there is no solution: all that heat can get to.
  CellSet reached;
};

struct SearchOptions {
  int costLimit = std::numeric_limits<int>::max();
  // Among the cheapest solutions, one that has the most of these.
  Nodes kept;
  // Called each time that the lower bound rises.
  std::function<void(const Answer&)> progress;
};

// The optics must hold all the board's nodes.
Answer findCheapest(const Optics& optics, const SearchOptions& options, Budget& budget);

}  // namespace parsmith::heat
