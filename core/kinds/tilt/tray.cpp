#include "core/kinds/tilt/tray.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::tilt {
namespace {

struct PlainCells {
  std::vector<Content>* contents;

  Content at(int cell) const { return (*contents)[cell]; }
  bool hasMarble(int cell) const { return at(cell) < kColours; }
  void lift(int cell, Content leaving) const { (*contents)[cell] = leaving; }
  void put(int cell, Content colour) const { (*contents)[cell] = colour; }
};

struct Recorder {
  Roll roll;

  void enters(int cell, Content colour) {
    roll.cells.push_back(cell);
    roll.colours.push_back(colour);
  }
  void ends(int /*cell*/, Fate fate) { roll.fate = fate; }
};

}  // namespace

const Feature* featureOf(Symbol tile) {
  const auto* found =
      std::ranges::find_if(kFeatures, [&](const Feature& feature) { return contains(feature.tiles, tile); });
  return found == kFeatures.end() ? nullptr : found;
}

Tray::Tray(const Level& level) : width_(level.bounds().width) {
  const Grid& tiles = level.layer(kTiles);
  for (const Point cell : level.bounds().cells()) {
    tiles_ += tiles.at(cell);
    const Symbol marble = level.layer(kMarbles).at(cell);
    start_.push_back(marble == kEmpty ? kBare : static_cast<Content>(marble - kHoles[0]));
    for (const Direction way : kDirections) {
      const Point to = cell + stepOf(way);
      const bool wrongGate = contains(kGates, tiles.at(to)) && tiles.at(to) != kGates[static_cast<int>(way)];
      const bool open = level.bounds().contains(to) && tiles.at(to) != kWall && !wrongGate;
      next_[static_cast<int>(way)].push_back(open ? to.y * width_ + to.x : -1);
    }
  }
}

std::vector<Roll> tiltAll(const Tray& tray, std::vector<Content>& contents, Direction way) {
  std::vector<Roll> rolls;
  PlainCells cells{&contents};
  for (int i = 0; i < tray.cellCount(); ++i) {
    const int cell = lowFirst(way) ? i : tray.cellCount() - 1 - i;
    if (!cells.hasMarble(cell)) continue;
    Recorder recorder{{{cell}, {contents[cell]}}};
    tray.roll(cells, cell, way, recorder);
    if (recorder.roll.cells.size() > 1) rolls.push_back(std::move(recorder.roll));
  }
  return rolls;
}

}  // namespace parsmith::tilt
