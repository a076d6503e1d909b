#pragma once

#include "core/kinds/clear/pieces.hpp"
#include "core/kinds/peeling/peeling_kind.hpp"

namespace parsmith::clear {

// A view's name is its layer's number.
int layerOf(std::string_view view);

Scene drawLevel(const Level& level, const peeling::DrawState& state);
// A board with depth, seen from a corner.
Scene drawOblique(const Level& level);
// From its front, so many cells on.
std::vector<Shape> drawLane(const Piece& piece, int steps, Colour colour);
Vec badgeOf(const Piece& piece);
// For the palette.
Scene pictureOf(const Piece& piece);

}  // namespace parsmith::clear
