#include "core/kinds/cube/look.hpp"

#include <algorithm>
#include <array>

#include "core/base/lists.hpp"

namespace parsmith::cube {
namespace {

constexpr Colour kInk{0x141821};
constexpr Colour kTrace{0x5FE3F0};
constexpr Colour kJoined{0x7DF0A8};
constexpr Colour kLoose{0xFF8A4C};
constexpr Colour kPin{0xD9B3FF};
constexpr Colour kLock{0xC9D1DE};
constexpr Colour kName{0x8791A3};
// Centres, edges and corners.
constexpr std::array<Colour, 3> kTileColours{{{0x2B3444}, {0x333E52}, {0x3D4A62}}};
constexpr std::array<Colour, 7> kSeamColours{
    {{0xF08BC7}, {0xF5C451}, {0xA9E065}, {0xB79CFF}, {0xFF9A8B}, {0x7FB2FF}, {0x6FD6B4}}};

Box spanning(Vec a, Vec b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

Box armOf(Vec centre, Direction side, float halfWidth) {
  const Vec out = Vec::of(stepOf(side));
  const Vec across = Vec{out.y, out.x} * halfWidth;
  return spanning(centre - across, centre + out * 0.5F + across);
}

Shape glowing(Shape shape, float blur) {
  shape.blur = blur;
  return shape;
}

Shape flat(Shape shape) {
  shape.flatOnly = true;
  return shape;
}

void drawTrace(Scene& scene, Point cell, unsigned arms, Colour colour, bool glows, PickId pick = kNoPick) {
  if (arms == 0) return;
  const Vec centre = Vec::centreOf(cell);
  for (const Direction side : kDirections) {
    if ((arms & bitOf(side)) != 0 && glows)
      scene.add(glowing(filledBox(armOf(centre, side, 0.06F), 0, colour.faded(0.34F)), 0.26F), pick);
  }
  for (const Direction side : kDirections) {
    if ((arms & bitOf(side)) != 0) scene.add(filledBox(armOf(centre, side, 0.085F), 0, colour), pick);
  }
  const bool end = std::popcount(arms) == 1;
  scene.add(disc(centre, end ? 0.23F : 0.085F, colour), pick);
  if (end) scene.add(disc(centre, 0.1F, kInk), pick);
}

void drawPin(Scene& scene, Vec centre, float size, PickId pick = kNoPick) {
  scene.add(disc(centre, 0.17F * size, kInk), pick);
  scene.add(disc(centre, 0.13F * size, kPin), pick);
  scene.add(disc(centre - Vec{0.035F, 0.035F} * size, 0.04F * size, {0xFFFFFF}), pick);
}

void drawLock(Scene& scene, Vec centre, float size) {
  scene.add(ring(centre - Vec{0, 0.05F * size}, 0.065F * size, 0.035F * size, kLock));
  scene.add(
      filledBox(Box::centred(centre + Vec{0, 0.045F * size}, Vec{0.22F, 0.16F} * size), 0.03F * size, kLock));
}

void drawLooseEnd(Scene& scene, Point cell, Direction side, bool loud, PickId pick) {
  const Vec at = Vec::centreOf(cell) + Vec::of(stepOf(side)) * 0.42F;
  if (loud) scene.add(glowing(disc(at, 0.14F, kLoose.faded(0.8F)), 0.36F), pick);
  scene.add(disc(at, loud ? 0.14F : 0.1F, kLoose), pick);
}

// The row that lies across a cut, shown faintly outside the net. Where two rows would cross, neither is.
void drawGhosts(Scene& scene, const Surface& surface, const Pattern& pattern) {
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    for (const Direction side : kDirections) {
      const Point cell = surface.cellOf(tile) + stepOf(side);
      const auto neighbours = std::ranges::count_if(
          kDirections, [&](Direction way) { return surface.tileAt(cell + stepOf(way)) >= 0; });
      if (!surface.isCut({tile, side}) || neighbours > 1) continue;
      const Edge other = surface.across({tile, side});
      const unsigned turn = (static_cast<unsigned>(side) + 6 - static_cast<unsigned>(other.side)) % 4;
      const unsigned arms = pattern[other.tile] * 0x11U >> (4 - turn) & 15U;
      scene.add(filledBox(Box::ofCell(cell).inset(0.07F), 0.1F, kName.faded(0.1F)));
      drawTrace(scene, cell, arms, kTrace.mixedWith(kTileColours[2], 0.72F), false);
    }
  }
}

// The two sides of each cut share a colour and a letter.
void drawSeams(Scene& scene, const Surface& surface) {
  const auto n = static_cast<float>(surface.size());
  std::vector<std::pair<int, int>> seams;
  for (int side = 0; side < sizeOf(surface.sides()); ++side) {
    const Area area = surface.sides()[side].area;
    for (const Direction way : kDirections) {
      const Edge edge{surface.tileAt(area.nearest(area.corner() + stepOf(way) * surface.size())), way};
      if (!surface.isCut(edge)) continue;
      const std::pair seam = std::minmax({side, surface.sideOf(surface.across(edge).tile)});
      addOnce(seams, seam);
      const auto index = std::ranges::find(seams, seam) - seams.begin();
      const Vec out = Vec::of(stepOf(way));
      const Vec along{out.y, out.x};
      const Vec middle = Box::of(area).centre() + out * (n / 2);
      scene.add(line(
          {middle - along * (n / 2 - 0.12F) + out * 0.04F, middle + along * (n / 2 - 0.12F) + out * 0.04F},
          0.045F, kSeamColours[index]));
      // At an inner corner the two labels would meet, so each keeps to its far end.
      const Vec centre = Box::of(surface.sides()[2].area).centre();
      const float away = ((middle - centre).x * along.x + (middle - centre).y * along.y) / n;
      const Vec at =
          middle + out * (1.2F + n * 0.05F) +
          along * (std::clamp(away, -1.0F, 1.0F) * (n / 2 - 0.3F) * (std::abs(away) < 1.5F ? 1 : 0));
      // It keeps the letter readable on a light ground.
      scene.add(disc(at, 0.24F + n * 0.05F, {0x14181F}));
      scene.add(
          label(at, 0.36F + n * 0.08F, std::string{static_cast<char>('a' + index)}, kSeamColours[index]));
    }
  }
}

Scene emptyTile() {
  Scene scene{.bounds = Box::ofCell({})};
  scene.add(filledBox(scene.bounds, 0.1F, kTileColours[1]));
  return scene;
}

// As a small net of their own, in the corner that the cross leaves free, where no trace runs.
void nameSides(Scene& scene, const std::vector<Sheet::Panel>& sides) {
  const auto n = static_cast<float>(sides.front().area.width);
  const Vec size{0.49F * n, 0.28F * n};
  const Vec corner = scene.bounds.max - Vec{4 * size.x + 0.02F * n, 3 * size.y + 0.02F * n};
  for (const Sheet::Panel& side : sides) {
    const Vec place = Vec::of(side.area.corner()) * (1 / n);
    const Vec min = corner + Vec{place.x * size.x, place.y * size.y};
    const Box box{min, min + size};
    scene.add(flat(filledBox(box.inset(0.008F * n), 0.03F * n, kName.faded(0.14F))));
    scene.add(flat(label(box.centre(), 0.16F * n, side.name, kName)));
  }
}

}  // namespace

Scene drawNet(const Surface& surface, const Picture& picture) {
  const int n = surface.size();
  const float margin = 1.4F + 0.09F * static_cast<float>(n);
  Scene scene{.bounds = Box::of({0, 0, 4 * n, 3 * n}).inset(-margin), .sheet = {.panels = surface.sides()}};
  drawGhosts(scene, surface, picture.pattern);
  const auto pickOf = [&](int tile) { return picture.picks.empty() ? tile : picture.picks[tile]; };
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    const Colour colour = kTileColours[surface.places()[surface.placeOf(tile)].tileCount() - 1];
    scene.sheet.facets.push_back(
        {surface.cellOf(tile), surface.sideOf(tile), pickOf(tile), surface.placeOf(tile), colour});
    scene.add(flat(filledBox(Box::ofCell(surface.cellOf(tile)).inset(0.03F), 0.1F, colour)), pickOf(tile));
  }
  scene.endFloor();
  for (const Sheet::Panel& side : surface.sides())
    scene.add(flat(outlinedBox(Box::of(side.area), 0.1F, 0.03F, {0x66728A})));
  nameSides(scene, surface.sides());
  drawSeams(scene, surface);
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    const Point cell = surface.cellOf(tile);
    drawTrace(scene, cell, picture.pattern[tile], picture.won ? kJoined : kTrace, true, pickOf(tile));
    if (!picture.locked.empty() && picture.locked[tile])
      drawLock(scene, Vec::of(cell) + Vec{0.22F, 0.78F}, 1);
    if (!picture.pinned.empty() && picture.pinned[surface.placeOf(tile)])
      drawPin(scene, Vec::of(cell) + Vec{0.77F, 0.23F}, 1, pickOf(tile));
  }
  for (const Edge end : looseEnds(surface, picture.pattern)) {
    drawLooseEnd(scene, surface.cellOf(end.tile), end.side, picture.drawing, pickOf(end.tile));
    const Edge other = surface.across(end);
    if (picture.drawing)
      drawLooseEnd(scene, surface.cellOf(other.tile), other.side, true, pickOf(other.tile));
  }
  return scene;
}

std::vector<Shape> sketchOf(const Surface& surface, const Pattern& pattern, const std::vector<Box>& marks) {
  Scene scene;
  for (const Sheet::Panel& side : surface.sides())
    scene.add(filledBox(Box::of(side.area).inset(0.04F), 0.1F, kTileColours[2]));
  for (const Box mark : marks) scene.add(filledBox(mark, 0, kLoose.mixedWith(kInk, 0.35F)));
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    const Vec centre = Vec::centreOf(surface.cellOf(tile));
    for (const Direction side : kDirections) {
      if (carries(pattern, {tile, side}))
        scene.add(line({centre, centre + Vec::of(stepOf(side)) * 0.5F}, 0.2F, kTrace));
    }
  }
  return scene.shapes;
}

Scene tilePicture(const Pattern& tiles) {
  const int side = tiles.size() == 1 ? 1 : 2;
  const Area area{0, 0, side, side};
  Scene scene{.bounds = Box::of(area)};
  for (const Point cell : area.cells())
    scene.add(filledBox(Box::ofCell(cell).inset(0.02F), 0.1F, kTileColours[1]));
  for (const Point cell : area.cells()) drawTrace(scene, cell, tiles[cell.y * side + cell.x], kTrace, false);
  return scene;
}

Scene turnPicture() {
  Scene scene = emptyTile();
  scene.add(
      arrow({{0.6F, 0.76F}, {0.36F, 0.74F}, {0.23F, 0.54F}, {0.3F, 0.33F}, {0.48F, 0.26F}, {0.72F, 0.37F}},
            0.09F, kLock));
  return scene;
}

Scene pinPicture() {
  Scene scene = emptyTile();
  scene.add(line({{0.55F, 0.45F}, {0.24F, 0.8F}}, 0.07F, kLock));
  drawPin(scene, {0.59F, 0.4F}, 1.7F);
  return scene;
}

Scene lockPicture() {
  Scene scene = emptyTile();
  drawLock(scene, {0.5F, 0.5F}, 2.6F);
  return scene;
}

}  // namespace parsmith::cube
