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

// Sets of nodes that have none in common, and of each of which every solution has one.
struct Landmarks {
  static constexpr int kMost = 256;
  int count = 0;
  // For each node, its set or -1.
  std::vector<int> ofNode;
};

// What is known of how many nodes things take.
struct Estimates {
  Depths depths;
  std::optional<Landmarks> landmarks;
  // There is nothing stronger left to work out.
  bool areFinal = false;
};

struct Regressed {
  // Two of them may share a cell.
  std::optional<Nodes> nodes;
  // Without nodes, nothing costs less than this.
  int nextBound = Depths::kNever;
  bool interrupted = false;
  // Until its estimates are final, it gives up on a search that grows large.
  bool wantsEstimates = false;
};

// Searches back from the core for a solution of `bound` nodes, given that none has fewer.
Regressed regress(const Arrivals& arrivals, const Estimates& estimates, int bound, const Nodes& kept,
                  Budget& budget);

}  // namespace parsmith::heat
