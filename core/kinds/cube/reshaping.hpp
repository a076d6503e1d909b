#pragma once

#include "core/kinds/cube/net.hpp"

// The edits that act on the whole cube.
namespace parsmith::cube {

// Gives every layer the net's shape.
void tidyLayers(Level& level);
// The scramble keeps its moves when the drawing changes under it.
void carryScramble(const Level& before, Level& level);
Level transformCube(const Level& level, Symmetry symmetry);
// Puts slices in through the middle, or takes them out. Traces stretch over a new slice, and are cut
// back where one that they turned on has gone. Only the drawing is kept.
Level resizeCube(const Level& level, int size);

}  // namespace parsmith::cube
