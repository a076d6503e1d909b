#include "core/kinds/klotski/klotski.hpp"

#include <algorithm>

#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/klotski/generator.hpp"
#include "core/kinds/klotski/goals.hpp"
#include "core/kinds/klotski/klotski_editor.hpp"
#include "core/kinds/klotski/look.hpp"
#include "core/kinds/klotski/rules.hpp"
#include "core/kinds/klotski/strategies.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

Schema makeSchema() {
  return {.id = "klotski",
          .title = "Klotski",
          .tagline = "Shuffle the blocks to bring the hero home.",
          .howItPlays =
              {"Bring the red hero to the dashed goal. Blocks of any shape move in all four directions.",
               "Other blocks may have goals too. Each of those is tagged with its block's letter.",
               "Plates: every plate must also be under a block.",
               "The level says what one move is: a straight slide, a single step, or any path that one block "
               "can take."},
          .forPlayers = {"Drag the blocks about until the red one is inside the dashed outline.",
                         "A block can go in any of the four directions, if there is room. Where a place is "
                         "tagged with a letter, that block must end up there."},
          .unit = "move",
          .grade = {"move"},
          .starSteps = {10, 25, 45, 70},
          .curve = bitsScale(),
          .scales = scalesUpTo(80),
          .smallestSide = 3,
          .largestSide = kWidestSide,
          .layers = {{.key = kTiles, .optional = true, .symbols = U"#_", .solid = U"#", .wall = kWall},
                     piecesLayer()},
          .fields = {{.key = kGoal, .type = FieldType::Place, .label = "Goal", .footprint = kHero},
                     {.key = kMoves,
                      .label = "Move",
                      .choices = {{"slide", "Slide", "One block, one direction, any distance."},
                                  {"step", "Step", "One block, one cell."},
                                  {"path", "Path",
                                   "One block to any place that it can reach, round corners too."}}},
                     goalsField(kGoals, kWidestSide)},
          .brushes = brushes(),
          .helpers = helpers()};
}

template <class Cells>
constexpr Rules<Cells> kRules{boardOf, makeSearch, findObstacle, explainStrategies};

class Klotski final : public SlidingKind {
 public:
  Klotski() : SlidingKind(makeSchema(), {kRules<SmallCells>, kRules<WideCells>}) {}

  const KindEditor& editor() const override { return editor_; }
  const Notation* notation() const override { return &typedForm(); }
  const Generator* generator() const override { return &levelGenerator(); }

  Level starter() const override {
    Level level{.kind = shared_from_this(),
                .layers = {{kPieces, Grid({".AA.", ".AA.", ".BB.", "....", "...."})}},
                .fields = {{kMoves, "slide"}}};
    level.setPlace(kGoal, {1, 3});
    return level;
  }

  Scene draw(const Level& level, Locks /*opened*/) const override { return drawLevel(level); }
  void checkRules(const Level& level, std::vector<Problem>& problems) const override {
    checkGoals(level, problems);
  }
  std::vector<Mechanic> features(const Level& /*level*/) const override { return {}; }

  std::vector<Mechanic> facts(const Level& level) const override {
    const Area start = Area::around(level.layer(kPieces).cellsOf(kHero));
    const Area board = level.bounds();
    std::vector<Mechanic> all;
    if (start.width == 0 || std::max(board.width, board.height) > kWidestSide) return all;
    for (const Point corner :
         Area{0, 0, board.width - start.width + 1, board.height - start.height + 1}.cells()) {
      const Area place{corner.x, corner.y, start.width, start.height};
      if (place == start) continue;
      all.push_back({.id = restingFact(place),
                     .demand = "Hero must stop at " + placeName(corner),
                     .doing = "stopping the hero at " + placeName(corner),
                     .spots = {Box::of(place)}});
    }
    return all;
  }

 private:
  KlotskiEditor editor_;
};

}  // namespace

const KindPtr& kind() {
  static const KindPtr kKind = std::make_shared<const Klotski>();
  return kKind;
}

}  // namespace parsmith::klotski
