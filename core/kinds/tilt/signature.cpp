#include "core/kinds/tilt/signature.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "core/base/lists.hpp"
#include "core/kinds/tilt/features.hpp"

namespace parsmith::tilt {
namespace {

// The first cell that shows a colour, which no swap of colours changes.
int firstWithHue(const Level& level, int hue) {
  const std::vector<Point> cells = level.bounds().cells();
  const auto first = std::ranges::find_if(cells, [&](Point cell) {
    const Symbol tile = level.layer(kTiles).at(cell);
    return tile == kHoles[hue] || tile == kPaints[hue] || level.layer(kMarbles).at(cell) == kHoles[hue];
  });
  return static_cast<int>(first - cells.begin());
}

// Its value, in a form that no relabelling changes.
int detailOf(const Feature& feature, const std::vector<Feature>& all, const Level& level) {
  if (feature.hasLetter()) {
    const auto first =
        std::ranges::find_if(all, [&](const Feature& other) { return feature.isTiedTo(other); });
    return static_cast<int>(first - all.begin());
  }
  switch (feature.type) {
    case Element::Door: return firstWithHue(level, feature.value);
    case Element::Conveyor: return static_cast<int>(feature.way);
    case Element::Number:
      return static_cast<int>(std::ranges::count_if(all, [&](const Feature& other) {
        return other.type == Element::Number && other.value > 0 && other.value <= feature.value;
      }));
    default: return feature.value;
  }
}

// The grid leaves a cell's top two bits free, and its low four where there is no tile.
int cellCodeOf(const Feature& feature) {
  if (feature.isOnHole()) return feature.type == Element::Plug ? 64 : 128;
  return feature.isOnFloor() ? 192 + static_cast<int>(feature.type) - static_cast<int>(Element::Portal) : 0;
}

OrientedBoard orientedTray(const Level& level) {
  OrientedBoard board = orientedGrid(level);
  std::vector<Feature> features = featuresOf(level);
  std::ranges::sort(features, {}, [](const Feature& feature) {
    return std::tuple(feature.cell.y, feature.cell.x, feature.type);
  });
  for (const Feature& feature : features) {
    const int cell = feature.cell.y * level.bounds().width + feature.cell.x;
    board.cells[cell] += cellCodeOf(feature);
    board.detail +=
        fmt::format("|{},{},{}", cell, static_cast<int>(feature.type), detailOf(feature, features, level));
  }
  return board;
}

}  // namespace

SignaturePtr signatureOf(const Level& level) {
  std::vector<Level> images = imagesOf(level);
  // In a mirror the bar would turn the other way, so only the four turns are the same puzzle.
  if (Edges::of(level).barred) images.resize(4);
  std::vector<OrientedBoard> orientations;
  orientations.reserve(images.size());
  for (const Level& image : images) orientations.push_back(orientedTray(image));
  return signatureOfOrientations(std::move(orientations));
}

}  // namespace parsmith::tilt
