#pragma once

#include <cstddef>
#include <vector>

#include "core/kind/findings.hpp"

namespace parsmith {

// The clusters that a win with these facts and this cost follows, with or without detours. There are several
// if it has all the facts of each, and nothing says which was meant.
std::vector<std::size_t> clustersFollowedBy(const FactIds& facts, int cost,
                                            const std::vector<Cluster>& clusters);

}  // namespace parsmith
