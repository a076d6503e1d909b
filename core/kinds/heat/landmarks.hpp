#pragma once

#include <vector>

#include "core/kinds/heat/regression.hpp"

namespace parsmith::heat {

// Stops early, with fewer, if the budget runs out.
Landmarks findLandmarks(const Arrivals& arrivals, const Nodes& nodes, Budget& budget);

}  // namespace parsmith::heat
