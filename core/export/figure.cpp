#include "core/export/figure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/export/lettering.hpp"
#include "core/model/flourishes.hpp"

namespace parsmith {
namespace {

Path pathThrough(const std::vector<Vec>& points, Colour colour, float stroke) {
  Path path{.colour = colour, .stroke = stroke};
  for (const Vec point : points)
    path.steps.push_back({path.steps.empty() ? Path::Verb::Move : Path::Verb::Line, {point}});
  if (stroke == 0) path.steps.push_back({Path::Verb::Close});
  return path;
}

Path pathRound(const Shape& shape) {
  // How far along its tangent a control point lies, for a quarter of a circle.
  constexpr float kBulge = 0.5523F;
  const Box box = shape.box;
  const float radius = std::max(0.0F, std::min({shape.radius, box.size().x / 2, box.size().y / 2}));
  const std::array<Vec, 4> corners{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
  Path path{.colour = shape.colour, .stroke = shape.stroke};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec in = Vec::of(stepOf(kDirections[i])) * radius;
    const Vec out = Vec::of(stepOf(turnedRight(kDirections[i]))) * radius;
    const Vec corner = corners[i];
    path.steps.push_back({i == 0 ? Path::Verb::Move : Path::Verb::Line, {corner - in}});
    if (radius > 0) {
      path.steps.push_back(
          {Path::Verb::Curve, {corner - in * (1 - kBulge), corner + out * (1 - kBulge), corner + out}});
    }
  }
  path.steps.push_back({Path::Verb::Close});
  return path;
}

void addLineOf(std::vector<Path>& paths, const Shape& shape) {
  std::vector<Vec> points = shape.points;
  if (points.size() < 2) return;
  if (const Vec from = points[points.size() - 2]; shape.form == Form::Arrow && from != points.back()) {
    const ArrowHead head = arrowHead(from, points.back(), shape.stroke);
    paths.push_back(pathThrough({head.tip, head.right, head.left}, shape.colour, 0));
    points.back() = head.neck;
  }
  paths.push_back(pathThrough(points, shape.colour, shape.stroke));
}

// No line is too thin to see, and square boxes that touch show no hairline between them.
Shape fittedToPixels(Shape shape) {
  const auto snapped = [](Vec point) { return Vec{std::round(point.x), std::round(point.y)}; };
  if (shape.stroke > 0) {
    shape.stroke = std::max(1.0F, shape.stroke);
  } else if (shape.form == Form::Box && shape.radius == 0) {
    shape.box = {snapped(shape.box.min), snapped(shape.box.max)};
  }
  return shape;
}

}  // namespace

Shape placed(Shape shape, float scale, Vec offset) {
  shape.box = {shape.box.min * scale + offset, shape.box.max * scale + offset};
  for (Vec& point : shape.points) point = point * scale + offset;
  shape.radius *= scale;
  shape.stroke *= scale;
  shape.blur *= scale;
  return shape;
}

Result<Figure> withShapes(Figure figure, const std::vector<Shape>& shapes) {
  for (const Shape& given : shapes) {
    Shape shape = given.blur > 0 ? haloOf(given) : given;
    if (figure.measure == Measure::Pixels) shape = fittedToPixels(std::move(shape));
    switch (shape.form) {
      case Form::Box: figure.paths.push_back(pathRound(shape)); break;
      case Form::Line:
      case Form::Arrow: addLineOf(figure.paths, shape); break;
      case Form::Polygon: figure.paths.push_back(pathThrough(shape.points, shape.colour, 0)); break;
      case Form::Picture: break;
      case Form::Label: {
        auto letters = lettered(shape);
        if (!letters) return fail(letters.error());
        figure.paths.push_back(std::move(*letters));
      }
    }
  }
  return figure;
}

}  // namespace parsmith
