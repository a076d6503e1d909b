#pragma once

#include <vector>

#include "core/kinds/cube/net.hpp"
#include "core/level/schema.hpp"

// The brushes, and the edits that act on the whole cube.
namespace parsmith::cube {

std::vector<Brush> brushes();
void followPath(Level& level, const Brush* brush, const std::vector<Point>& path, bool erasing);

// Gives every layer the net's shape.
void tidyLayers(Level& level);
// The scramble keeps its moves when the drawing changes under it.
void carryScramble(const Level& before, Level& level);
Level transformCube(const Level& level, Symmetry symmetry);
// Each side keeps its top left. Traces that no longer meet are cut back; scramble and pins go.
Level resizeCube(const Level& level, int size);

}  // namespace parsmith::cube
