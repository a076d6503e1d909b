#pragma once

#include <cstdint>
#include <vector>

#include "core/kinds/heat/routes.hpp"
#include "core/search/budget.hpp"
#include "core/search/count.hpp"

namespace parsmith::heat {

// The solutions that share a signature.
struct Family {
  std::vector<Fact> facts;
  int cost = 0;
  Tally count;
  // One of the cheapest, without a prism if it can be.
  Nodes example;
  std::optional<int> costWithoutPrisms;
  // Where the nodes of its cheapest solutions stand, and those of all of them.
  CellSet cheapestCells;
  CellSet cells;
};

struct Census {
  // Cheapest first. Every solution that was counted is in one.
  std::vector<Family> families;
  Tally shortest;
  bool shortestExact = false;
  bool complete = false;
};

// Counts the solutions from par to par + `slack`. `known` is one at par, and the optics hold all nodes.
Census takeCensus(const Optics& optics, const Nodes& known, int slack, Budget& budget);

}  // namespace parsmith::heat
