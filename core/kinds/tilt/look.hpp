#pragma once

#include "core/kinds/tilt/tray.hpp"
#include "core/model/schema.hpp"

namespace parsmith::tilt {

Colour colourOf(Content marble);
// The level may be broken.
Scene drawTiles(const Level& level);
void drawMarble(Scene& scene, Vec centre, Content colour, float scale = 1);
void drawPit(Scene& scene, Point cell, float scale = 1);
std::vector<Brush> brushes();

}  // namespace parsmith::tilt
