#include "core/model/route.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"

namespace parsmith {

std::vector<Shape> dashedLine(const std::vector<Vec>& points, float width, Colour colour) {
  std::vector<Shape> dashes;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec leg = points[i] - points[i - 1];
    const int count = std::max(1, static_cast<int>(std::lround(leg.length() / (5 * width))));
    const Vec pitch = leg * (1 / static_cast<float>(count));
    for (int dash = 0; dash < count; ++dash) {
      const Vec start = points[i - 1] + pitch * (static_cast<float>(dash) + 0.25F);
      dashes.push_back(line({start, start + pitch * 0.5F}, width, colour));
    }
  }
  return dashes;
}

std::vector<Shape> drawRoute(const Route& route, Colour colour, float width, RouteStyle style) {
  const bool dashed = style == RouteStyle::Dashed;
  constexpr Colour kEdge{0x0F1217};
  std::vector<Shape> shapes;
  for (const auto& way : route.sideWays) append(shapes, dashedLine(way, 0.7F * width, colour));
  for (std::size_t i = 0; i < route.ways.size(); ++i) {
    const auto& way = route.ways[i];
    const Colour tint = style == RouteStyle::Tinted && i < route.tints.size() ? route.tints[i] : colour;
    shapes.push_back(line(way, 1.7F * width, dashed ? kEdge.faded(0.5F) : kEdge));
    append(shapes, dashed
                       ? dashedLine(way, width, tint)
                       : std::vector{route.tints.empty() ? line(way, width, tint) : arrow(way, width, tint)});
  }
  for (const Vec stop : route.stops) {
    shapes.push_back(disc(stop, 2.3F * width, kEdge));
    shapes.push_back(dashed ? ring(stop, 1.5F * width, 0.8F * width, colour)
                            : disc(stop, 1.8F * width, colour));
  }
  return shapes;
}

}  // namespace parsmith
