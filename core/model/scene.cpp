#include "core/model/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/base/lists.hpp"

namespace parsmith {

float Vec::length() const { return std::hypot(x, y); }

Point Vec::cell() const { return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))}; }

Vec Vec::atAngle(float degrees) {
  const float radians = degrees * std::numbers::pi_v<float> / 180;
  return {std::sin(radians), -std::cos(radians)};
}

Direction directionOf(Vec offset) {
  if (std::abs(offset.x) > std::abs(offset.y)) return offset.x > 0 ? Direction::Right : Direction::Left;
  return offset.y > 0 ? Direction::Down : Direction::Up;
}

Colour Colour::mixedWith(Colour other, float share) const {
  Colour mixed{0, std::lerp(alpha, other.alpha, share)};
  for (const unsigned shift : {0U, 8U, 16U}) {
    const auto from = static_cast<float>(rgb >> shift & 0xFFU);
    const auto to = static_cast<float>(other.rgb >> shift & 0xFFU);
    mixed.rgb |= static_cast<std::uint32_t>(std::lround(std::lerp(from, to, share))) << shift;
  }
  return mixed;
}

Shape filledBox(Box box, float radius, Colour colour) { return outlinedBox(box, radius, 0, colour); }

Shape outlinedBox(Box box, float radius, float stroke, Colour colour) {
  return {.colour = colour, .box = box, .radius = radius, .stroke = stroke};
}

Shape disc(Vec centre, float radius, Colour colour) { return ring(centre, radius, 0, colour); }

Shape ring(Vec centre, float radius, float stroke, Colour colour) {
  return outlinedBox(Box::centred(centre, {2 * radius, 2 * radius}), radius, stroke, colour);
}

Shape line(std::vector<Vec> points, float stroke, Colour colour) {
  return {.form = Form::Line, .colour = colour, .stroke = stroke, .points = std::move(points)};
}

Shape arrow(std::vector<Vec> points, float stroke, Colour colour) {
  return {.form = Form::Arrow, .colour = colour, .stroke = stroke, .points = std::move(points)};
}

Shape polygon(std::vector<Vec> corners, Colour colour) {
  return {.form = Form::Polygon, .colour = colour, .points = std::move(corners)};
}

Shape label(Vec centre, float height, std::string text, Colour colour) {
  return {.form = Form::Label,
          .colour = colour,
          .box = Box::centred(centre, {height, height}),
          .text = std::move(text)};
}

Motion Motion::reversed() const { return {pick, {route.rbegin(), route.rend()}, turnTo, turnFrom}; }

Motion Motion::arriving() const {
  Motion motion{pick, route, turnFrom - turnTo, 0};
  for (Vec& corner : motion.route) corner = corner - route.back();
  return motion;
}

float Motion::length() const {
  float total = 0;
  for (std::size_t i = 1; i < route.size(); ++i) total += (route[i] - route[i - 1]).length();
  return total;
}

Vec Motion::at(float share) const {
  float left = share * length();
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Vec leg = route[i] - route[i - 1];
    if (left < leg.length()) return route[i - 1] + leg * (left / leg.length());
    left -= leg.length();
  }
  return route.empty() ? Vec{} : route.back();
}

void Scene::add(Shape shape, PickId pick) {
  shape.pick = pick;
  shapes.push_back(std::move(shape));
}

InSlot::InSlot(Scene& scene, SkinSlot slot) : scene_(&scene) {
  slot.firstShape = scene.shapes.size();
  scene.slots.push_back(std::move(slot));
}

std::vector<Shape> Scene::flatShapes() const {
  std::vector<Shape> moved = shapes;
  for (const Flight& flight : flights) {
    const Vec by = flight.motion.at(flight.share);
    for (Shape& shape : moved) {
      if (shape.pick != flight.motion.pick) continue;
      shape.box = shape.box.movedBy(by);
      for (Vec& point : shape.points) point = point + by;
    }
  }
  if (sheet.panels.empty()) return moved;
  // The pieces of a sheet pass over one another.
  std::stable_partition(moved.begin(), moved.end(), [&](const Shape& shape) {
    return std::ranges::none_of(flights,
                                [&](const Flight& flight) { return flight.motion.pick == shape.pick; });
  });
  return moved;
}

const Sheet::Facet* Sheet::facetAt(Point cell) const {
  const auto found = std::ranges::find(facets, cell, &Facet::cell);
  return found == facets.end() ? nullptr : &*found;
}

PickId Scene::pickAt(Vec point) const {
  PickId frontmost = kNoPick;
  for (const Shape& shape : shapes) {
    if (shape.pick != kNoPick && shape.form == Form::Box && shape.blur == 0 && shape.box.contains(point))
      frontmost = shape.pick;
  }
  return frontmost;
}

std::vector<PickId> Scene::picks() const {
  std::vector<PickId> all;
  for (const Shape& shape : shapes) {
    if (shape.pick != kNoPick) addOnce(all, shape.pick);
  }
  return all;
}

std::vector<Box> Scene::boxesOf(PickId pick) const {
  std::vector<Box> boxes;
  for (const Shape& shape : shapes) {
    if (shape.pick == pick && shape.form == Form::Box && shape.stroke == 0) boxes.push_back(shape.box);
  }
  return boxes;
}

}  // namespace parsmith
