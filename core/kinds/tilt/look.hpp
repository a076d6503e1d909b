#pragma once

#include <functional>

#include "core/kinds/tilt/feature_look.hpp"

namespace parsmith::tilt {

void drawTile(Scene& scene, Point cell, Symbol tile, CellChange change = {});
// A marble, or a stone.
void drawBody(Scene& scene, Vec centre, Hue hue, int number = 0, float scale = 1);
// All but the bodies and the bar. The level may be broken.
Scene drawBoard(const Level& level, const std::function<CellChange(Point)>& changeAt = {});
// With those, as it starts.
Scene drawLevel(const Level& level);

}  // namespace parsmith::tilt
