#pragma once

#include <vector>

#include "core/kinds/cube/net.hpp"

namespace parsmith::cube {

// What to show on a net. Lists that are left empty show nothing.
struct Picture {
  Pattern pattern;
  // By tile. The default is the tile's own number.
  std::vector<PickId> picks;
  Flags locked;
  // By place.
  Flags pinned;
  // Loose ends are faults in a drawing, and only the task in a scramble.
  bool drawing = false;
  bool won = false;
};

Scene drawNet(const Surface& surface, const Picture& picture);
// A plain net, for a strategy's card, with some tiles picked out.
std::vector<Shape> sketchOf(const Surface& surface, const Pattern& pattern, const std::vector<Box>& marks);

// Palette pictures: a square of tiles, row by row, and the two marks.
Scene tilePicture(const Pattern& tiles);
Scene turnPicture();
Scene pinPicture();
Scene lockPicture();

}  // namespace parsmith::cube
