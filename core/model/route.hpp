#pragma once

#include <cstdint>
#include <vector>

#include "core/model/scene.hpp"

namespace parsmith {

// The way that a solution takes over the board.
struct Route {
  std::vector<std::vector<Vec>> ways;
  // Those that only prepare the others.
  std::vector<std::vector<Vec>> sideWays;
  std::vector<Vec> stops;
  // For each way, the colour of what takes it, if they differ.
  std::vector<Colour> tints;

  bool empty() const { return ways.empty(); }
};

enum class RouteStyle : std::uint8_t { Solid, Dashed, Tinted };

// It reads on any background. `width` is that of its lines.
std::vector<Shape> drawRoute(const Route& route, Colour colour, float width,
                             RouteStyle style = RouteStyle::Solid);
std::vector<Shape> dashedLine(const std::vector<Vec>& points, float width, Colour colour);

}  // namespace parsmith
