#pragma once

#include "core/kinds/peeling/peeling_kind.hpp"
#include "core/kinds/sky/arrows.hpp"

namespace parsmith::sky {

Scene drawSky(const std::vector<Arrow>& arrows, const peeling::DrawState& state);
// From its head, so far on.
std::vector<Shape> drawFlight(const Arrow& arrow, float length, Colour colour);
// For the palette.
Scene arrowPicture(bool isLong);
Scene turnPicture();

}  // namespace parsmith::sky
