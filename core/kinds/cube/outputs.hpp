#pragma once

#include <vector>

#include "core/kind/net.hpp"
#include "core/kinds/cube/net.hpp"
#include "core/model/level.hpp"

// A cube as a game and a printer get it.
namespace parsmith::cube {

// Gives it a start, lower-case digits, and a pin on every tile of a pinned piece.
void spellOutLayers(Level& level);
std::vector<Seam> seamsOf(const Surface& surface);
std::vector<Shape> printNet(const Surface& surface, const Pattern& pattern, const Flags& pinned);

}  // namespace parsmith::cube
