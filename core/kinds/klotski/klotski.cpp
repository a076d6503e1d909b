#include "core/kinds/klotski/klotski.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/klotski/generator.hpp"
#include "core/kinds/klotski/rules.hpp"
#include "core/kinds/klotski/strategies.hpp"
#include "core/kinds/sliding/art.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/model/blocks.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

// The outline goes on top of the blocks, which usually cover the goal.
void drawGoalOutline(Scene& scene, const std::vector<Point>& cells, float stroke) {
  for (const Point cell : cells) {
    for (const Direction side : kDirections) {
      if (contains(cells, cell + stepOf(side))) continue;
      const Vec out = Vec::of(stepOf(side));
      const Vec along{out.y, out.x};
      const Vec middle = Vec::centreOf(cell) + out * 0.5F;
      for (const float dash : {-0.25F, 0.25F}) {
        scene.add(
            line({middle + along * (dash - 0.15F), middle + along * (dash + 0.15F)}, stroke, kHeroColour));
      }
    }
  }
}

void drawGoalFloor(Scene& scene, const std::vector<Point>& cells) {
  for (const Point cell : cells) {
    const InSlot slot(scene, {"goal-floor", Box::ofCell(cell)});
    scene.add(filledBox(Box::ofCell(cell).inset(0.025F), 0.09F, kFloorColour.mixedWith(kHeroColour, 0.24F)));
  }
}

Scene goalPicture() {
  const Area area{0, 0, 2, 2};
  Scene scene{.bounds = Box::of(area).inset(-0.08F)};
  drawGoalFloor(scene, area.cells());
  drawGoalOutline(scene, area.cells(), 0.13F);
  return scene;
}

// The cells that the hero covers when it is home.
std::vector<Point> goalCells(const Level& level) {
  const auto goal = level.place(kGoal);
  if (!goal) return {};
  auto cells = level.layer(kPieces).cellsOf(kHero);
  const Point corner = Area::around(cells).corner();
  for (Point& cell : cells) cell = cell - corner + *goal;
  return cells;
}

Schema makeSchema() {
  return {.id = "klotski",
          .title = "Klotski",
          .tagline = "Shuffle the blocks to bring the hero home.",
          .howItPlays =
              {"Bring the red hero to the dashed goal. Blocks of any shape move in all four directions.",
               "Plates: every plate must also be under a block.",
               "The level says what one move is: a straight slide, a single step, or any path that one block "
               "can take."},
          .forPlayers = {"Drag the blocks about until the red one is inside the dashed outline.",
                         "A block can go in any of the four directions, if there is room."},
          .unit = "move",
          .grade = {"move"},
          .starSteps = {10, 25, 45, 70},
          .curve = bitsScale(),
          .scales = scalesUpTo(80),
          .smallestSide = 3,
          .largestSide = kLargestSide,
          .layers = {{.key = kTiles, .optional = true, .symbols = U"#_", .solid = U"#", .wall = kWall},
                     piecesLayer()},
          .fields = {{.key = kGoal, .type = FieldType::Place, .label = "Goal", .footprint = kHero},
                     {.key = kMoves,
                      .label = "Move",
                      .choices = {{"slide", "Slide", "One block, one direction, any distance."},
                                  {"step", "Step", "One block, one cell."},
                                  {"path", "Path",
                                   "One block to any place that it can reach, round corners too."}}}},
          .brushes = {{"block", "Block", "A rectangle that moves in all four directions.", 'B',
                       Gesture::DrawBlock, kPieces, kEmpty, 1, blockPicture({"B"})},
                      {"hero", "Hero", "The block that must reach the goal.", 'H', Gesture::DrawBlock,
                       kPieces, kHero, 1, blockPicture({"AA", "AA"})},
                      {"shape", "Shape", "A block of any connected shape.", 'S', Gesture::DrawShape, kPieces,
                       kEmpty, 1, blockPicture({"C.", "CC"})},
                      {"goal", "Goal", "Where the hero must end up.", 'G', Gesture::PlacePoint, kGoal, kEmpty,
                       1, goalPicture()},
                      wallBrush(),
                      plateBrush()}};
}

class KlotskiEditor final : public KindEditor {
 public:
  void settle(Level& level) const override {
    level.fields.try_emplace(kMoves, "slide");
    if (const auto goal = level.place(kGoal))
      movePlace(schemaOf(level), level, *schemaOf(level).field(kGoal), *goal);
  }
};

class Klotski final : public SlidingKind {
 public:
  Klotski() : SlidingKind(makeSchema()) {}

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

  std::unique_ptr<MoveSearch> searchFrom(const Board& board, std::string_view off) const override {
    return makeSearch(board, off);
  }

  Scene draw(const Level& level, Locks opened) const override {
    auto goal = goalCells(level);
    std::erase_if(goal, [board = level.bounds()](Point cell) { return !board.contains(cell); });
    if (sizeOf(goal) > kLargestSide * kLargestSide) goal.clear();  // Too slow to outline, and invalid.
    Scene scene = flooredBoard(level.bounds());
    drawGoalFloor(scene, goal);
    drawTiles(scene, level, opened);
    drawBlocks(scene, level, false);
    drawGoalOutline(scene, goal, 0.06F);
    drawBadges(scene, level, opened, false);
    return scene;
  }

  Board boardOf(const Level& level) const override {
    Board board(level);
    board.goal = board.cellsOf(goalCells(level));
    const auto moves = level.fieldOr<std::string>(kMoves);
    if (moves == "step") board.reach = Reach::Step;
    if (moves == "path") board.reach = Reach::Path;
    return board;
  }

  void checkRules(const Level& level, std::vector<Problem>& problems) const override {
    if (const std::size_t blocks = level.layer(kPieces).symbols().size(); blocks > kMostBlocks) {
      problems.push_back(brokenRule(
          "too-many-blocks", fmt::format("There are {} blocks, but the most is {}.", blocks, kMostBlocks)));
    }
    const auto goal = placeArea(schema(), level, *schema().field(kGoal));
    if (!goal) {
      problems.push_back(
          brokenRule("no-goal", R"(There is no goal. Place one, or write "goal": {"x": 1, "y": 3}.)"));
    } else if (!level.bounds().contains(goal->corner()) || !level.bounds().contains(goal->lastCell())) {
      problems.push_back(brokenRule(
          "goal-off-board",
          fmt::format("The hero would not fit on the board at the goal, {}.", placeName(goal->corner()))));
    }
  }

  std::vector<Mechanic> features(const Level& /*level*/) const override { return {}; }

  std::vector<Mechanic> facts(const Level& level) const override {
    const Area start = Area::around(level.layer(kPieces).cellsOf(kHero));
    const Area board = level.bounds();
    std::vector<Mechanic> all;
    if (start.width == 0 || std::max(board.width, board.height) > kLargestSide) return all;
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

  std::string hopeless(const Board& board, std::string_view off) const override {
    return findObstacle(board, off);
  }

  void explain(const Level& level, const std::vector<MoveStrategy>& strategies,
               std::vector<Cluster>& clusters) const override {
    explainStrategies(boardOf(level), strategies, clusters);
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
