#pragma once

#include "core/kind/findings.hpp"
#include "core/model/level.hpp"

namespace parsmith::heat {

// Puts stone where other solutions as cheap as `best` stand, until just one set of cells wins at par.
// False if it could not.
bool narrowToOneSolution(Level& level, const Solution& best, Budget& budget);

}  // namespace parsmith::heat
