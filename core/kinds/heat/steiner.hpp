#pragma once

#include <optional>

#include "core/kinds/heat/regression.hpp"

// What first heats each thing forms a tree from the source, with the core and whatever is thawed among its
// leaves. The cheapest tree to a few given leaves can be worked out exactly (Dreyfus and Wagner, 1971). That
// is what a board with several rivers needs, where each has a side branch of its own and a prism can spare
// only some.
namespace parsmith::heat {

// No solution has fewer nodes. Its leaves are the ice and rivers that every solution must open. `known` is
// any solution.
int boundBySteinerTree(const Arrivals& arrivals, const Nodes& known, Budget& budget);

// The cheapest solution that opens what `known` does, and in its order, if that is found to be cheaper.
std::optional<Nodes> improveBySteinerTree(const Arrivals& arrivals, const Nodes& known, Budget& budget);

}  // namespace parsmith::heat
