#pragma once

#include <optional>
#include <vector>

#include "core/search/move_search.hpp"

namespace parsmith {

// For each node, what every way on from there does.
std::optional<std::vector<Facts>> findUnavoidable(const Corridor& corridor, Budget& budget);

// The signatures of the solutions that cost exactly `cost` and are no detour: no solution as cheap
// has only some of their facts. `cheaper` must hold those of every lower cost.
std::optional<std::vector<Facts>> findSignatures(const Corridor& corridor,
                                                 const std::vector<Facts>& unavoidable, int cost,
                                                 const std::vector<Facts>& cheaper, Budget& budget);

}  // namespace parsmith
