#pragma once

#include <vector>

#include "core/kind/findings.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/klotski/klotski.hpp"
#include "core/kinds/sliding/board.hpp"
#include "core/model/goals.hpp"

namespace parsmith::klotski {

// The hero's first, if it has one.
std::vector<BlockGoal> everyGoal(const Level& level);
void checkGoals(const Level& level, std::vector<Problem>& problems);

// The level must be valid.
template <class Cells>
sliding::Board<Cells> boardOf(const Level& level) {
  sliding::Board<Cells> board(level);
  for (const BlockGoal goal : everyGoal(level)) {
    const Cells cells = board.cellsOf(cellsAtGoal(schemaOf(level), level, goal));
    if (goal.label == sliding::kHero) board.goal = cells;
    for (std::size_t body = 1; body < board.bodies.size(); ++body) {
      if (board.bodies[body].labels.front() == goal.label) board.bodies[body].goal = cells;
    }
  }
  const auto moves = level.fieldOr<std::string>(kMoves);
  if (moves == "step") board.reach = sliding::Reach::Step;
  if (moves == "path") board.reach = sliding::Reach::Path;
  return board;
}

}  // namespace parsmith::klotski
