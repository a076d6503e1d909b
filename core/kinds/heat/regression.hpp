#pragma once

#include <optional>
#include <vector>

#include "core/kinds/heat/flood.hpp"

namespace parsmith::heat {

// The ways in which each cell can be heated.
struct Arrivals {
  explicit Arrivals(const Optics& from);

  struct Arrival {
    // A node and its beam or, with no beam, the stand-in of some metal.
    int from = 0;
    const Beam* beam = nullptr;
  };
  const Optics* optics;
  std::vector<std::vector<Arrival>> at;
};

struct Regressed {
  // Two of them may share a cell.
  std::optional<Nodes> nodes;
  // Without nodes, nothing costs less than this.
  int nextBound = Depths::kNever;
  bool interrupted = false;
};

// Searches back from the core for a solution of `bound` nodes, given that none has fewer.
Regressed regress(const Arrivals& arrivals, const Depths& depths, int bound, const Nodes& kept,
                  Budget& budget);

}  // namespace parsmith::heat
