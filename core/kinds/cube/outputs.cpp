#include "core/kinds/cube/outputs.hpp"

#include <bit>

#include "core/kind/net.hpp"

namespace parsmith::cube {

void spellOutLayers(Level& level) {
  const Surface& surface = surfaceOf(level);
  const Pattern start = startOf(level);
  level.layers[kStart] = gridOf(surface, start);
  level.layers[kTiles] = gridOf(surface, patternOf(surface, level.layer(kTiles)));
  putPins(level, pinnedPlaces(level));
}

std::vector<Seam> seamsOf(const Surface& surface) {
  std::vector<Seam> seams;
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    for (const Direction side : kDirections) {
      const Edge other = surface.across({tile, side});
      if (surface.sideOf(other.tile) != surface.sideOf(tile))
        seams.push_back({surface.cellOf(tile), side, surface.cellOf(other.tile), other.side});
    }
  }
  return seams;
}

std::vector<Shape> printNet(const Surface& surface, const Pattern& pattern, const Flags& pinned) {
  constexpr Colour kTileEdge{0xD3D8E0};
  constexpr Colour kWire{0x0B6E80};
  constexpr Colour kPinHead{0x7A3FBF};
  constexpr float kHalfWire = 0.07F;
  std::vector<Shape> shapes;
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    const Point cell = surface.cellOf(tile);
    const Vec centre = Vec::centreOf(cell);
    shapes.push_back(outlinedBox(Box::ofCell(cell).inset(0.04F), 0.08F, 0.015F, kTileEdge));
    for (const Direction side : kDirections) {
      if (!carries(pattern, {tile, side})) continue;
      const Vec out = Vec::of(stepOf(side)) * 0.5F;
      const Vec aside = Vec{out.y, out.x} * (2 * kHalfWire);
      shapes.push_back(
          polygon({centre - aside, centre + aside, centre + out + aside, centre + out - aside}, kWire));
    }
    const int arms = std::popcount(pattern[tile]);
    if (arms > 0) shapes.push_back(disc(centre, arms == 1 ? 0.2F : kHalfWire, kWire));
    if (arms == 1) shapes.push_back(disc(centre, 0.09F, {0xFFFFFF}));
    if (pinned[surface.placeOf(tile)])
      shapes.push_back(disc(Vec::of(cell) + Vec{0.77F, 0.23F}, 0.09F, kPinHead));
  }
  return shapes;
}

}  // namespace parsmith::cube
