#pragma once

#include <optional>
#include <vector>

#include "core/search/move_search.hpp"

namespace parsmith {

// The cheapest solutions that keep to some set of facts.
struct CheapestPaths {
  Count count;
  // Where it can, it does without the facts that are only reported.
  MovePath example;
  // The facts that every one of them has.
  Facts always;
  // −log2 of the chance that evenly random moves are one of them.
  double bits = 0;
};

// Counts solutions in a corridor. It keeps its tables, so a call costs only the nodes that it visits.
class PathCounter {
 public:
  explicit PathCounter(const Corridor& corridor) : corridor_(&corridor), visits_(corridor.nodes.size()) {}

  static std::size_t bytesFor(const Corridor& corridor) {
    return corridor.nodes.size() * (sizeof(Visit) + sizeof(Tally));
  }

  // `cost` must be the least cost of a solution with no signature fact outside `allowed`.
  std::optional<CheapestPaths> cheapest(const Facts& allowed, int cost, Budget& budget);

 private:
  struct Visit {
    Tally ways;
    Facts always;
    // What the example does that is no part of a signature.
    Facts extras;
    double chance = 0;
    int depth = 0;
    int call = 0;
    std::uint32_t parent = 0;
    MoveCode move = 0;
  };

  void spread(std::uint32_t node, const Facts& barred, int cost, std::vector<std::uint32_t>& next);

  const Corridor* corridor_;
  std::vector<Visit> visits_;
  int call_ = 0;
};

// All solutions within the corridor's limit.
std::optional<Tally> countSolutions(const Corridor& corridor, Budget& budget);

}  // namespace parsmith
