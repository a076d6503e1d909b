#pragma once

#include <vector>

#include "core/kinds/tilt/symbols.hpp"
#include "core/model/scene.hpp"

namespace parsmith::tilt {

inline constexpr Colour kInk{0x10131A};
inline constexpr Colour kSteel{0xB9C3D4};

Colour colourOf(Hue hue);

// Draws one cell's thing. Points are from the cell's middle, as if the thing pointed right.
struct Pen {
  Scene* scene = nullptr;
  Vec centre;
  float scale = 1;
  float opacity = 1;
  Direction way = Direction::Right;

  // For what is drawn while it lives.
  InSlot slot(std::string name) const;
  void square(float side, float radius, Colour colour) const;
  void outline(float side, float radius, float stroke, Colour colour) const;
  void dot(Vec at, float radius, Colour colour) const;
  void circle(float radius, float stroke, Colour colour) const;
  void path(std::vector<Vec> points, float stroke, Colour colour) const;
  // Each colour has a shape too: a dot, a square, a triangle or a diamond.
  void sign(Hue hue, float size, Colour colour) const;
  // A letter or a number, in the top left corner. The what-if map has the top right.
  void tag(const std::string& text, Colour colour) const;
  Vec placeOf(Vec point) const;
};

}  // namespace parsmith::tilt
