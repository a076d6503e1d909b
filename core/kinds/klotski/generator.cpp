#include "core/kinds/klotski/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/proposal.hpp"
#include "core/kinds/klotski/klotski.hpp"
#include "core/kinds/klotski/packing.hpp"
#include "core/kinds/sliding/drafting.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

// In the order of the schema's choices.
constexpr std::array kReaches{Reach::Slide, Reach::Step, Reach::Path};

constexpr const char* kBentMechanic = "bent";
constexpr const char* kWallMechanic = "wall";

GeneratorSpec makeSpec() {
  return {
      .dials = {{"width", "Width", 3, kSmallSide, 4, "How many cells across."},
                {"height", "Height", 3, kSmallSide, 5, "How many cells down."},
                {"pieces", "Blocks", 2, 30, 10, "How many blocks, counting the hero."},
                {"obstacles", "Walls", 0, 12, 0, "Single cells that no block can enter."},
                {"plates", "Plates", 0, 4, 0, "Plates that must also be covered to win."},
                {"hero-width", "Hero's width", 1, 2, 2, "How many cells across the hero is."},
                {"hero-height", "Hero's height", 1, 2, 2, "How many cells down the hero is."},
                {"moves", "What a move is", 1, 3, 1,
                 "1: a straight slide of any length. 2: a step of one cell. 3: any path that one block can "
                 "take, round corners too."},
                {"rectangles-only", "Only rectangles", 0, 1, 0, "Leave out L-shaped blocks."}},
      .forceable = {{kPlateMechanic, "Plate", "A plate must be covered too."},
                    {kBentMechanic, "Bent block", "There is an L-shaped block."},
                    {kWallMechanic, "Wall", "There is a cell that no block can enter."}},
      .ramp = {6, 80},
      .stages = {{"Blocks", 12, {6, 26}},
                 {"Bent blocks", 12, {6, 36}, {kBentMechanic}},
                 {"Walls", 12, {8, 46}, {kWallMechanic}, {kBentMechanic}},
                 {"Plates", 12, {8, 52}, {kPlateMechanic}, {kBentMechanic, kWallMechanic}},
                 {"The long way out", 12, {54, 80}, {}, {}, {kBentMechanic, kWallMechanic, kPlateMechanic}}},
      .surveyPolls = 10'000};
}

// What the blocks and walls take, if the blocks besides the hero have this many cells.
int cellsTaken(const Recipe& recipe, int heroCells, int blockCells) {
  return heroCells + blockCells * (recipe.dial("pieces", 2) - 1) + recipe.dial("obstacles", 0);
}

Point sizeFor(const Recipe& recipe, const Aim& aim, Rng& rng) {
  constexpr std::array<Point, 8> kSizes{{{4, 4}, {4, 4}, {4, 5}, {5, 4}, {4, 5}, {5, 5}, {4, 6}, {5, 5}}};
  const int first = aim.best > 25 ? 2 : 0;
  const Point usual =
      kSizes[recipe.isLesson && aim.best < 15 ? 0 : rng.between(first, aim.best < 15 ? 4 : 7)];
  Point size{recipe.dial("width", usual.x), recipe.dial("height", usual.y)};
  // A hard board is nearly full, so one with a given number of blocks is cut to fit them.
  const int snug =
      recipe.has("pieces") ? cellsTaken(recipe, 4, 2) : size.x * size.y + recipe.dial("obstacles", 0);
  const int start = recipe.has("pieces") ? 3 : kSmallSide;
  if (!recipe.has("width")) size.x = std::min(size.x, start);
  if (!recipe.has("height")) size.y = std::min(size.y, start);
  while (size.x * size.y < snug - 1) {
    const bool widens = !recipe.has("width") && size.x < kSmallSide;
    const bool deepens = !recipe.has("height") && size.y < kSmallSide;
    if (!widens && !deepens) break;
    ++(widens && (!deepens || size.x < size.y) ? size.x : size.y);
  }
  return size;
}

PackingPlan planFor(const Recipe& recipe, const Aim& aim, Rng& rng) {
  constexpr std::array<Point, 6> kHeroes{{{2, 2}, {2, 2}, {2, 2}, {2, 2}, {1, 2}, {2, 1}}};
  PackingPlan plan{.size = sizeFor(recipe, aim, rng)};
  const Names themes = recipe.pickMechanics(rng);
  plan.plates = recipe.dial("plates", contains(themes, kPlateMechanic) ? 1 : 0);
  const int cells = plan.size.x * plan.size.y;
  const bool cramped = cellsTaken(recipe, 4, 1) + 2 > cells || cells < 12;
  // A small hero slips through too easily to make a hard board.
  const Point hero = cramped ? Point{1, 1} : kHeroes[rng.below(aim.best > 50 ? 4 : 6)];
  plan.hero = {recipe.dial("hero-width", hero.x), recipe.dial("hero-height", hero.y)};
  if (recipe.has("pieces")) plan.blocks = recipe.dial("pieces", 0);
  const int walls = recipe.allowed || cramped || cells <= 20 ? 0 : rng.below(cells / 8);
  plan.walls = recipe.dial("obstacles", std::max(walls, contains(themes, kWallMechanic) ? 1 : 0));
  plan.bentBlocks = recipe.dial("rectangles-only", 0) == 0 &&
                    (contains(themes, kBentMechanic) || (!recipe.allowed && (cells > 20 || !rng.oneIn(3))));
  plan.needsBentBlock = recipe.forces(kBentMechanic);
  plan.reach = kReaches[recipe.dial("moves", 1) - 1];
  return plan;
}

class PackingGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    const int width = recipe.dial("width", kSmallSide);
    const int height = recipe.dial("height", kSmallSide);
    const int hero = recipe.dial("hero-width", 1) * recipe.dial("hero-height", 1);
    if (recipe.forces(kPlateMechanic) && recipe.dial("plates", 1) == 0)
      return "A level cannot force a plate with no plates.";
    if (recipe.forces(kWallMechanic) && recipe.dial("obstacles", 1) == 0)
      return "A level cannot have a wall with no walls.";
    if (recipe.forces(kBentMechanic) && recipe.dial("rectangles-only", 0) == 1)
      return "A bent block is no rectangle.";
    if (cellsTaken(recipe, hero, 1) + 2 > width * height) {
      return fmt::format("A board of {} by {} is too small for {} to move among {}.", width, height,
                         counted(recipe.dial("pieces", 2), "block"),
                         counted(recipe.dial("obstacles", 0), "wall"));
    }
    return {};
  }

  Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const override {
    const auto design = buildPacking(planFor(recipe, aim, rng), recipe, aim, rng, budget);
    if (!design) return {.message = "no packing was found that suits the dials"};
    const SmallBoard& board = design->start;
    const Schema& schema = kind()->schema();
    Level level = levelFrom(board, kind());
    level.setPlace(kGoal, board.pointOf(firstCell(board.goal)));
    level.fields[kMoves] = schema.field(kMoves)->choices[recipe.dial("moves", 1) - 1].value;
    level.par = design->par;
    return {tidied(std::move(level), recipe, budget)};
  }

  int effortFor(const Recipe& /*recipe*/, const Aim& aim) const override {
    return aim.best > kHardestClimbed ? kHuntingEffort : 1;
  }
  bool mayLeaveIdle(const Recipe& recipe) const override { return keepsIdleParts(recipe); }
  bool shows(const Level& level, const std::string& mechanic) const override {
    if (mechanic == kBentMechanic) return hasBentBlock(SmallBoard(level));
    return level.layer(kTiles).has(mechanic == kPlateMechanic ? kPlate : kWall);
  }

 private:
  GeneratorSpec spec_ = makeSpec();
};

}  // namespace

const Generator& levelGenerator() {
  static const PackingGenerator kGenerator;
  return kGenerator;
}

}  // namespace parsmith::klotski
