#pragma once

#include <vector>

#include "core/kind/findings.hpp"
#include "core/model/level.hpp"

namespace parsmith::cube {

// The layers' shapes and symbols.
std::vector<Problem> checkLayers(const Level& level);
// For a level that passes `checkLayers`: loose ends, and a scramble of other pieces.
std::vector<Problem> checkTraces(const Level& level);

}  // namespace parsmith::cube
