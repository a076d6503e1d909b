#pragma once

#include <cstddef>
#include <vector>

#include "core/kind/findings.hpp"

namespace parsmith {

// The clusters worth showing: the twelve cheapest, with at least one of each group.
struct Shortlist {
  // Indices of clusters. Those in a group use the same mechanics. Cheapest first, at both levels.
  std::vector<std::vector<std::size_t>> groups;
  std::size_t leftOut = 0;
};

// The clusters must be in order of cost.
Shortlist shortlistOf(const std::vector<Cluster>& clusters);

}  // namespace parsmith
