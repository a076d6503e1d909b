#pragma once

#include <vector>

#include "core/kinds/findings.hpp"
#include "core/level/level.hpp"

namespace parsmith::cube {

// The layers' shapes and symbols.
std::vector<Problem> checkLayers(const Level& level);
// For a level that passes `checkLayers`: loose ends, and a scramble of other pieces.
std::vector<Problem> checkTraces(const Level& level);

}  // namespace parsmith::cube
