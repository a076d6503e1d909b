#pragma once

#include <string>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/puzzlescript/engine/plan.hpp"

namespace parsmith::puzzlescript {

// Where an object makes the level impossible to win, such as a crate in a corner.
struct DeadCells {
  // By plane: empty, or a plane of those cells.
  std::vector<Words> ofPlane;
  // Set if a count of the objects shows that the level can never be won.
  std::string shortage;

  // Why the level cannot be won from these planes, if that is plain.
  std::optional<Impossible> verdictOn(const Words& objects, const Plan& plan) const;
};

// It looks at the objects that no rule makes or removes, and that must all end on something that never moves.
DeadCells findDeadCells(const LevelRules& level, const Plan& plan);

}  // namespace parsmith::puzzlescript
