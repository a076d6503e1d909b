#include "core/kinds/heat/structures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/kind/schema_checks.hpp"
#include "core/kinds/heat/optics.hpp"

namespace parsmith::heat {
namespace {

// A way through a wall, which is cased in stone where it is the longer.
struct Opening {
  const char* name;
  Symbol tile;
  int length = 1;
  bool takesPrism = false;
};

std::vector<Opening> openingsFor(std::string_view mechanic, int radius) {
  // No relay reaches through that many cells, and a prism does.
  if (mechanic == kPrismMechanic) return {{"a glass tunnel", kGlass, radius, true}};
  // Each cell of ice costs a tier, so no heat gets through that many until they melt.
  if (mechanic == kMeltVerb) return {{"a plug of ice", kIce, 2}, {"a plug of ice", kIce, kStrong}};
  if (mechanic == kShineVerb) return {{"a plug of ice", kIce}};
  constexpr std::array kNames{"a cell of metal", "a window of glass", "a plug of ice", "a cell of river"};
  for (std::size_t i = 0; i < kMaterials.size(); ++i) {
    if (mechanic == kMaterials[i].name) return {{kNames[i], kMaterials[i].symbol}};
  }
  return {};
}

// The wall runs through `cell`, and the opening starts `before` cells short of it.
Structure wallThrough(const Level& level, Point cell, Point along, const Opening& opening, int before) {
  const Point side{along.y, along.x};
  const Area board = level.bounds();
  const Area wall =
      Area::between(board.nearest(cell - side * kLargestSide), board.nearest(cell + side * kLargestSide));
  const Area bore = Area::between(cell - along * before, cell + along * (opening.length - 1 - before));
  const Area casing =
      Area::between(board.nearest(bore.corner() - side), board.nearest(bore.lastCell() + side));
  const auto build = [=](Level& built) {
    const auto paint = [&](Area area, Symbol tile) {
      for (const Point at : area.cells()) {
        const Symbol old = built.layer(kTiles).at(at);
        if (board.contains(at) && old != kSource && old != kCore) built.layers[kTiles].set(at, tile);
      }
    };
    paint(wall, kStone);
    paint(casing, kStone);
    paint(bore, opening.tile);
    if (opening.takesPrism) built.fields[kPrisms] = std::max(1, built.fieldOr(kPrisms, 0));
  };
  int weight = casing.width * casing.height;
  for (const Point at : wall.cells()) {
    const Symbol old = level.layer(kTiles).at(at);
    // It had better add to the designer's work than paint over it.
    weight += old == kEmpty ? 1 : 0;
    weight += old != kEmpty && old != kStone ? 2 : 0;
  }
  const bool lendsPrism = opening.takesPrism && level.fieldOr(kPrisms, 0) == 0;
  return {fmt::format("Wall off {} {}, with {} at {}{}", along.x != 0 ? "column" : "row",
                      1 + (along.x != 0 ? cell.x : cell.y), opening.name, placeName(bore.corner()),
                      lendsPrism ? ", and allow a prism" : ""),
          weight, build};
}

}  // namespace

std::vector<Structure> structuresFor(const Level& level, std::string_view mechanic) {
  const Area ends =
      Area::between(level.layer(kTiles).cellsOf(kSource).front(), level.layer(kTiles).cellsOf(kCore).front());
  std::vector<Structure> all;
  for (const Opening& opening : openingsFor(mechanic, level.fieldOr(kRadius, kUsualRadius))) {
    for (const Point cell : level.bounds().cells()) {
      const int before = opening.length / 2;
      if (cell.x - before > ends.x && cell.x - before + opening.length <= ends.lastCell().x)
        all.push_back(wallThrough(level, cell, {1, 0}, opening, before));
      if (cell.y - before > ends.y && cell.y - before + opening.length <= ends.lastCell().y)
        all.push_back(wallThrough(level, cell, {0, 1}, opening, before));
    }
  }
  return all;
}

}  // namespace parsmith::heat
