#include "core/kinds/tilt/pen.hpp"

#include <array>
#include <utility>

namespace parsmith::tilt {

Colour colourOf(Hue hue) {
  return std::array<Colour, kColours>{{{0xF0685A}, {0x5FA4F5}, {0x66CF8A}, {0xF2C94C}}}[hue];
}

InSlot Pen::slot(std::string name) const {
  return {
      *scene,
      {std::move(name), Box::centred(centre, {scale, scale}), 90 * (static_cast<float>(way) - 1), opacity}};
}

Vec Pen::placeOf(Vec point) const {
  const Vec ahead = Vec::of(stepOf(way));
  return centre + (ahead * point.x + Vec{-ahead.y, ahead.x} * point.y) * scale;
}

void Pen::square(float side, float radius, Colour colour) const {
  scene->add(filledBox(Box::centred(centre, Vec{side, side} * scale), radius * scale, colour.faded(opacity)));
}

void Pen::outline(float side, float radius, float stroke, Colour colour) const {
  scene->add(outlinedBox(Box::centred(centre, Vec{side, side} * scale), radius * scale, stroke * scale,
                         colour.faded(opacity)));
}

void Pen::dot(Vec at, float radius, Colour colour) const {
  scene->add(disc(placeOf(at), radius * scale, colour.faded(opacity)));
}

void Pen::circle(float radius, float stroke, Colour colour) const {
  scene->add(ring(centre, radius * scale, stroke * scale, colour.faded(opacity)));
}

void Pen::path(std::vector<Vec> points, float stroke, Colour colour) const {
  for (Vec& point : points) point = placeOf(point);
  scene->add(line(std::move(points), stroke * scale, colour.faded(opacity)));
}

void Pen::sign(Hue hue, float size, Colour colour) const {
  const int corners = std::array{12, 4, 3, 4}[hue];
  std::vector<Vec> points;
  points.reserve(corners);
  for (int i = 0; i < corners; ++i) {
    const float angle = static_cast<float>(360 * i) / static_cast<float>(corners) + (hue == 1 ? 45.0F : 0);
    points.push_back(centre + Vec::atAngle(angle) * (scale * size * (hue == 0 ? 0.75F : 1)));
  }
  scene->add(polygon(std::move(points), colour.faded(opacity)));
}

void Pen::tag(const std::string& text, Colour colour) const {
  const Vec at = centre + Vec{-0.29F, -0.29F} * scale;
  scene->add(disc(at, 0.19F * scale, kInk));
  scene->add(disc(at, 0.16F * scale, colour));
  scene->add(label(at, (text.size() > 1 ? 0.2F : 0.28F) * scale, text, kInk));
}

}  // namespace parsmith::tilt
