#include "core/kinds/gridlock/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/gridlock/gridlock.hpp"
#include "core/kinds/gridlock/jam.hpp"
#include "core/kinds/sliding/drafting.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

GeneratorSpec makeSpec() {
  return {.dials = {{"width", "Width", 4, kSmallSide, 6, "How many cells across. The hero drives this way."},
                    {"height", "Height", 4, kSmallSide, 6, "How many cells down."},
                    {"pieces", "Blocks", 2, 26, 12, "How many blocks, counting the hero."},
                    {"obstacles", "Walls", 0, 8, 1,
                     "Single walls, apart from each other and off the hero's lane."},
                    {"plates", "Plates", 0, 4, 0, "Plates that must also be covered to win."},
                    {"special", "Ice and locks", 0, 4, 0,
                     "Cells of ice, and locks. Each lock comes with its key."},
                    {"chains", "Chains", 0, 3, 0, "Pairs of blocks that move as one."},
                    {kOneStrategyDial, "Only one strategy", 0, 1, 0,
                     "Throw away boards that can be won at par in several different ways. The same moves in "
                     "another order count as one way."}},
          .forceable = {{kIceMechanic, "Ice", "A block must slide onto ice."},
                        {kLockMechanic, "Lock", "A block must pass a lock."},
                        {kChainMechanic, "Chain", "Chained blocks must move."},
                        {kPlateMechanic, "Plate", "A plate must be covered too."}},
          .ramp = {3, 24},
          .stages = {{"Traffic", 10, {3, 10}},
                     {"Plates", 10, {4, 13}, {kPlateMechanic}},
                     {"Chains", 10, {4, 15}, {kChainMechanic}, {kPlateMechanic}},
                     {"Locks", 10, {4, 17}, {kLockMechanic}, {kPlateMechanic, kChainMechanic}},
                     {"Ice", 10, {5, 17}, {kIceMechanic}, {kPlateMechanic, kChainMechanic, kLockMechanic}},
                     {"Deep traffic", 10, {18, 24}, {}, {kPlateMechanic, kChainMechanic, kLockMechanic}}},
          .surveyPolls = 10'000};
}

// The fewest that the recipe allows.
int leastChains(const Recipe& recipe) { return recipe.dial("chains", recipe.forces(kChainMechanic) ? 1 : 0); }
int leastBlocks(const Recipe& recipe) { return recipe.dial("pieces", 2 + 2 * leastChains(recipe)); }
int leastCells(const Recipe& recipe) {
  // The hero needs two more to move into.
  return 2 * leastBlocks(recipe) + recipe.dial("obstacles", 0) + (recipe.forces(kLockMechanic) ? 2 : 0) + 2;
}

Point sizeFor(const Recipe& recipe, const Aim& aim, Rng& rng) {
  constexpr std::array<Point, 8> kSizes{{{5, 5}, {6, 5}, {5, 6}, {6, 6}, {6, 6}, {6, 6}, {7, 6}, {6, 7}}};
  // Small boards are seldom hard, and few blocks are lost on a large one.
  const int first = aim.best > 12 ? 3 : 0;
  const int last = aim.best < 7 || aim.best > kHardestClimbed || recipe.dial("pieces", 12) < 12 ? 5 : 7;
  const Point usual = kSizes[recipe.isLesson && aim.best < 9 ? rng.below(3) : rng.between(first, last)];
  Point size{recipe.dial("width", usual.x), recipe.dial("height", usual.y)};
  const auto isCramped = [&] {
    return 4 * leastCells(recipe) > 3 * (size.x * size.y + 2) ||
           7 * recipe.dial("obstacles", 0) > size.x * size.y;
  };
  for (int step = 0; step < 2 * kSmallSide && isCramped(); ++step) {
    int& side = step % 2 == 0 ? size.x : size.y;
    if (!recipe.has(step % 2 == 0 ? "width" : "height")) side = std::min(side + 1, kSmallSide);
  }
  return size;
}

// Left to itself, it gives about a third of the boards a mechanic, once there are moves enough to show it.
// Ice that matters is slow to find on a hard board.
Names themesFor(const Recipe& recipe, const Aim& aim, bool roomy, Rng& rng) {
  constexpr std::array kThemes{kLockMechanic, kChainMechanic, kIceMechanic};
  if (recipe.allowed || !recipe.force.empty()) return recipe.pickMechanics(rng);
  if (!roomy || aim.best <= 4 || aim.best > kHardestClimbed || recipe.dial("pieces", 8) < 8 || !rng.oneIn(3))
    return {};
  return {kThemes[rng.below(aim.best > 15 ? 2 : 3)]};
}

JamPlan planFor(const Recipe& recipe, const Aim& aim, Rng& rng) {
  JamPlan plan{.size = sizeFor(recipe, aim, rng)};
  if (recipe.has("pieces")) plan.blocks = recipe.dial("pieces", 0);
  const bool roomy = 4 * leastCells(recipe) < 3 * plan.size.x * plan.size.y;
  // Walls slow a hunt down, but no 6 by 6 board without one takes more than this (Michael Fogleman, 2018).
  constexpr int kHardestPlain = 51;
  const bool isPlainHunt = aim.best > kHardestClimbed && aim.best <= kHardestPlain;
  plan.walls = recipe.dial("obstacles", roomy && !recipe.isLesson && !isPlainHunt
                                            ? rng.below(plan.size.x * plan.size.y / 14 + 1)
                                            : 0);
  const Names themes = themesFor(recipe, aim, roomy, rng);
  plan.plates =
      recipe.dial("plates", contains(themes, kPlateMechanic) ? rng.between(1, aim.best > 8 ? 2 : 1) : 0);
  plan.chains = recipe.dial("chains", contains(themes, kChainMechanic) ? 1 : 0);
  const int special = recipe.dial("special", 2);
  plan.locks = special > 0 && contains(themes, kLockMechanic) ? 1 : 0;
  plan.ice = special > plan.locks && contains(themes, kIceMechanic) ? 1 : 0;
  while (plan.locks + plan.ice < recipe.dial("special", 0)) {
    const bool either = recipe.allows(kLockMechanic) == recipe.allows(kIceMechanic);
    ++((either ? rng.oneIn(3) : recipe.allows(kLockMechanic)) ? plan.locks : plan.ice);
  }
  return plan;
}

class JamGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    const int width = recipe.dial("width", kSmallSide);
    const int height = recipe.dial("height", kSmallSide);
    if (recipe.forces(kChainMechanic) && leastChains(recipe) == 0)
      return "A level cannot force a chain with no chains.";
    if (recipe.forces(kPlateMechanic) && recipe.dial("plates", 1) == 0)
      return "A level cannot force a plate with no plates.";
    if (const int tiles = (recipe.forces(kIceMechanic) ? 1 : 0) + (recipe.forces(kLockMechanic) ? 1 : 0);
        recipe.dial("special", 2) < tiles)
      return tiles > 1 ? "Ice and a lock are two special tiles."
                       : "A level cannot force ice or a lock with no ice and no locks.";
    if (const int least = 1 + 2 * leastChains(recipe); leastBlocks(recipe) < least)
      return fmt::format("The hero and {} take {} blocks.", counted(leastChains(recipe), "chain"), least);
    if (const int most = (width + 1) / 2 * ((height + 1) / 2); recipe.dial("obstacles", 0) > most)
      return fmt::format("A board of {} by {} holds only {} walls that do not touch.", width, height, most);
    if (leastCells(recipe) > width * height) {
      return fmt::format("A board of {} by {} is too small for {} to move among {}.", width, height,
                         counted(leastBlocks(recipe), "block"), counted(recipe.dial("obstacles", 0), "wall"));
    }
    if (recipe.dial("plates", 0) > 3 * (recipe.dial("pieces", 3) - 1))
      return "There are more plates than the blocks can cover.";
    return {};
  }

  Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const override {
    const auto design = buildJam(planFor(recipe, aim, rng), recipe, aim, rng, budget);
    if (!design) return {.message = "no traffic was found that suits the dials"};
    Level level = levelFrom(design->start, kind());
    kind()->editor().settle(level);
    level.par = design->par;
    for (const std::string& mechanic : mechanicsOn(design->start)) {
      if (std::holds_alternative<Impossible>(kind()->solver().solve(level, {.off = mechanic}, budget)))
        level.require.push_back(mechanic);
    }
    return {tidied(std::move(level), recipe, budget)};
  }

  int effortFor(const Recipe& /*recipe*/, const Aim& aim) const override {
    return aim.best > kHardestClimbed ? kHuntingEffort : 1;
  }
  bool mayLeaveIdle(const Recipe& recipe) const override { return keepsIdleParts(recipe); }
  bool shows(const Level& level, const std::string& mechanic) const override {
    return mechanic == kPlateMechanic ? level.layer(kTiles).has(kPlate) : contains(level.require, mechanic);
  }

  std::string veto(const Level& level, const Optimal& best, const Recipe& recipe,
                   Budget& budget) const override {
    const auto heroMoves = std::ranges::count_if(
        best.solution.actions, [](const std::string& action) { return action.starts_with(toUtf8(kHero)); });
    if (2 * heroMoves > best.solution.cost) return "the solution is mostly pushing the hero";
    if (recipe.dial(kOneStrategyDial, 0) == 0) return {};
    const Survey survey = kind()->solver().survey(level, best, budget);
    const auto atPar = std::ranges::count(survey.clusters, best.solution.cost, &Cluster::cost);
    return survey.complete && atPar == 1 ? "" : "there are several strategies at par";
  }

 private:
  GeneratorSpec spec_ = makeSpec();
};

}  // namespace

const Generator& levelGenerator() {
  static const JamGenerator kGenerator;
  return kGenerator;
}

}  // namespace parsmith::gridlock
