#pragma once

#include <functional>

#include "core/search/long_flood.hpp"

namespace parsmith {

// Fills an empty flood with what a short one has found.
using HandOver = std::function<void(LongFlood&)>;

// Goes on with a search for the shortest win, of which `known` is what is proven so far.
//
// It floods on, leaving out what the rules' lower bound rules out. If that does not end soon either, and the
// bound prunes well, it starts again with a limit on the cost, and raises that until there is a win (Zhou and
// Hansen's breadth-first iterative-deepening A*, 2006). Otherwise, with only one won state, it floods from
// both ends.
PathSearch searchLong(StateSpace& space, const HandOver& handOver, PathSearch known, const PathWish& wish,
                      Budget& budget);

Count countLong(const StateSpace& space, const HandOver& handOver, Budget& budget);

}  // namespace parsmith
