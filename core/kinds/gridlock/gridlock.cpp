#include "core/kinds/gridlock/gridlock.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/gridlock/generator.hpp"
#include "core/kinds/gridlock/lanes.hpp"
#include "core/kinds/gridlock/layout.hpp"
#include "core/kinds/gridlock/look.hpp"
#include "core/kinds/gridlock/rules.hpp"
#include "core/kinds/gridlock/strategies.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/model/blocks.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

Schema makeSchema() {
  return {
      .id = "gridlock",
      .title = "Gridlock",
      .tagline = "Slide the traffic aside and drive the hero out.",
      .howItPlays = {"Get the red hero to the exit. Wide blocks slide sideways, tall ones up and down. One "
                     "move slides one block any distance.",
                     "Plates: every plate must also be under a block.",
                     "Ice: a block cannot stop with any part on ice unless something is in its way.",
                     "Locks are walls until any block has covered their key, even in passing.",
                     "Chained blocks move as one, in one move."},
      .forPlayers = {"Drag the blocks aside, and drive the red one out through the gap in the frame.",
                     "A block slides only along its length. Any distance is one move, and chained blocks "
                     "move together."},
      .unit = "move",
      .grade = {"move"},
      .starSteps = {4, 8, 13, 19},
      .curve = bitsScale(),
      .scales = scalesUpTo(24),
      .smallestSide = 3,
      .largestSide = kLargestSide,
      .layers = {{.key = kTiles,
                  .optional = true,
                  .symbols = U"#_~abcdABCD",
                  .solid = U"#",
                  .colours = {U"abcd", U"ABCD"},
                  .wall = kWall},
                 piecesLayer()},
      .fields = {{.key = kExit,
                  .type = FieldType::Direction,
                  .label = "Exit",
                  .choices = {{"left", "Left"}, {"right", "Right"}, {"up", "Up"}, {"down", "Down"}},
                  .whyNot =
                      "The exit lies along the hero. Draw the hero the other way round, or turn the board."},
                 {.key = kChains, .type = FieldType::Links, .label = "Chains"}},
      .brushes = brushes()};
}

class GridlockEditor final : public KindEditor {
 public:
  void settle(Level& level) const override {
    Direction exit = exitOf(level);
    const bool sideways = slidesSideways(level, kHero).value_or(isSideways(exit));
    if (sideways != isSideways(exit)) exit = sideways ? Direction::Right : Direction::Down;
    level.fields[kExit] = std::string(nameOf(exit));
  }
};

template <class Cells>
Board<Cells> boardOf(const Level& level) {
  Board<Cells> board(level);
  const Point step = stepOf(exitOf(level));
  const Area hero = Area::around(level.layer(kPieces).cellsOf(kHero));
  board.goal = board.moved(board.bodies.front().cells, hero.limitOffset(step * kLargestSide, level.bounds()));
  return board;
}

template <class Cells>
constexpr Rules<Cells> kRules{boardOf, makeSearch, findObstacle, explainStrategies};

class Gridlock final : public SlidingKind {
 public:
  Gridlock() : SlidingKind(makeSchema(), {kRules<SmallCells>, kRules<WideCells>}) {}

  const KindEditor& editor() const override { return editor_; }
  const Generator* generator() const override { return &levelGenerator(); }
  const Notation* notation() const override { return &typedForm(); }

  Level starter() const override {
    return {.kind = shared_from_this(),
            .layers = {{kPieces, Grid({"......", "...B..", "AA.B..", "......", "......", "......"})}},
            .fields = {{kExit, "right"}}};
  }

  Scene draw(const Level& level, Locks opened) const override { return drawLevel(level, opened); }

  void checkRules(const Level& level, std::vector<Problem>& problems) const override {
    checkLayout(level, problems);
  }

  std::vector<Mechanic> features(const Level& level) const override {
    std::vector<Point> locks;
    for (unsigned i = 0; i < kLockCount; ++i) append(locks, level.layer(kTiles).cellsOf(kFirstLock + i));
    std::vector<Point> chained;
    for (const auto& chain : linkedGroups(level, kChains)) {
      for (const Symbol label : chain) append(chained, cellsOfBlock(schema(), level, label));
    }
    std::vector<Mechanic> all;
    offerMechanic(all, level, {kIceMechanic, "Must use the ice", "using the ice"},
                  level.layer(kTiles).cellsOf(kIce));
    offerMechanic(all, level, {kLockMechanic, "Must pass a lock", "passing a lock"}, locks);
    offerMechanic(all, level, {kChainMechanic, "Must move a chain", "moving a chain"}, chained);
    return all;
  }

  std::vector<Mechanic> facts(const Level& level) const override {
    std::vector<Mechanic> all;
    for (const Symbol label : level.layer(kPieces).symbols()) {
      const bool sideways = slidesSideways(level, label).value_or(true);
      for (const Direction way : kDirections) {
        if (isSideways(way) != sideways) continue;
        all.push_back({.id = movingFact(label, way),
                       .demand = fmt::format("{} must move {}", toUtf8(label), nameOf(way)),
                       .doing = fmt::format("moving {} {}", toUtf8(label), nameOf(way)),
                       .spots = spotsOf(level.layer(kPieces).cellsOf(label))});
      }
    }
    return all;
  }

 private:
  GridlockEditor editor_;
};

}  // namespace

const KindPtr& kind() {
  static const KindPtr kKind = std::make_shared<const Gridlock>();
  return kKind;
}

}  // namespace parsmith::gridlock
