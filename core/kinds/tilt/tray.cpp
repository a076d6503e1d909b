#include "core/kinds/tilt/tray.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/tilt/rolling.hpp"

namespace parsmith::tilt {

const Feature* featureOf(Symbol tile) {
  const auto found =
      std::ranges::find_if(kFeatures, [&](const Feature& feature) { return contains(feature.tiles, tile); });
  return found == kFeatures.end() ? nullptr : &*found;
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
  using Rules = Rolling<3>;
  Rules::State state = Rules::stateOf(contents);
  std::vector<Roll> rolls;
  // The roll of the marble that has come to each cell.
  std::vector<int> rollAt(contents.size(), -1);
  const auto watch = [&](const Rules::Cells& moving, const Rules::State& arrived) {
    moving.forEach([&](int cell) {
      const int known = std::exchange(rollAt[cell], -1);
      const int next = tray.next(cell, way);
      if (known < 0) rolls.push_back({{cell}, {contents[cell]}});
      rollAt[next] = known < 0 ? sizeOf(rolls) - 1 : known;
      rolls[rollAt[next]].cells.push_back(next);
      rolls[rollAt[next]].colours.push_back(arrived.at(next));
    });
  };
  const Rules rules(tray);
  Rules::Move move;
  forEachWay([&]<Direction Way>() {
    if (Way == way) move = rules.tilt<Way>(state, watch);
  });
  for (Roll& roll : rolls) {
    if (move.fallen.has(roll.cells.back())) roll.fate = Fate::Falls;
    if (tray.tile(roll.cells.back()) == kHoles[roll.colours.back()]) roll.fate = Fate::Drops;
  }
  for (int cell = 0; cell < tray.cellCount(); ++cell) contents[cell] = state.at(cell);
  // Front ones first, so that a marble's old cell is left before another's new one is taken.
  std::ranges::sort(rolls, {},
                    [&](const Roll& roll) { return roll.cells[0] * (roll.cells[0] - roll.cells[1]); });
  return rolls;
}

}  // namespace parsmith::tilt
