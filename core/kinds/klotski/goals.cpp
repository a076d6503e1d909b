#include "core/kinds/klotski/goals.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/model/blocks.hpp"
#include "core/model/items.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

// What is wrong with how the goals are written, if anything.
std::string faultInList(const Level& level) {
  std::u32string named;
  for (const Record& record : itemsOf(level, kGoals)) {
    const auto goal = BlockGoal::of(record);
    if (!goal)
      return fmt::format(R"(Goal {} of "goals" must be written like {{"piece": "B", "x": 1, "y": 0}}.)",
                         named.size() + 1);
    if (goal->label == kHero) return R"("goals" names the hero, whose own goal is written as "goal".)";
    if (goal->label == kEmpty || !level.layer(kPieces).has(goal->label))
      return fmt::format(R"("goals" names "{}", which is not a block on the board.)", toUtf8(goal->label));
    if (contains(named, goal->label)) return capitalised(blockName(goal->label)) + " has two goals.";
    named += goal->label;
  }
  return {};
}

bool fitsAtGoal(const Level& level, BlockGoal goal) {
  if (!level.bounds().contains(goal.corner)) return false;
  return level.bounds().contains(Area::around(cellsAtGoal(schemaOf(level), level, goal)).lastCell());
}

}  // namespace

std::vector<BlockGoal> everyGoal(const Level& level) {
  std::vector<BlockGoal> goals = goalsOf(schemaOf(level), level);
  if (const auto corner = level.place(kGoal)) goals.insert(goals.begin(), {kHero, *corner});
  return goals;
}

void checkGoals(const Level& level, std::vector<Problem>& problems) {
  if (!level.place(kGoal))
    problems.push_back(
        brokenRule("no-goal", R"(There is no goal. Place one, or write "goal": {"x": 1, "y": 3}.)"));
  if (std::string fault = faultInList(level); !fault.empty())
    return problems.push_back(brokenRule("bad-goal", std::move(fault)));
  Grid owners = Grid::blank(level.bounds().width, level.bounds().height);
  for (const BlockGoal goal : everyGoal(level)) {
    if (!fitsAtGoal(level, goal)) {
      problems.push_back(brokenRule(
          "goal-off-board",
          fmt::format("{} would not fit on the board at {} goal, {}.", capitalised(blockName(goal.label)),
                      goal.label == kHero ? "the" : "its", placeName(goal.corner))));
      continue;
    }
    for (const Point cell : cellsAtGoal(schemaOf(level), level, goal)) {
      if (owners.at(cell) == kEmpty) {
        owners.set(cell, goal.label);
        continue;
      }
      problems.push_back(
          brokenRule("goals-overlap",
                     fmt::format("The goals of {} and {} overlap at {}.", blockName(owners.at(cell)),
                                 blockName(goal.label), placeName(cell)),
                     {cell}));
      break;
    }
  }
}

}  // namespace parsmith::klotski
