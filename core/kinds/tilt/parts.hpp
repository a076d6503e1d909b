#pragma once

#include <vector>

#include "core/kind/solver.hpp"

namespace parsmith::tilt {

// All that could be taken off a valid level, bar its marbles, holes and walls.
std::vector<Part> specialParts(const Level& level);
std::vector<Part> marbleParts(const Level& level);
std::vector<Mechanic> mechanicsOf(const Level& level);

}  // namespace parsmith::tilt
