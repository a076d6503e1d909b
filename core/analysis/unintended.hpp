#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report.hpp"

// Strategies that a level says are not intended. Each is a demand on the level, as a required mechanic is.
namespace parsmith {

// How one of a valid level's strategies is known again after edits.
Unintended markOf(const Level& level, const Survey& survey, std::size_t cluster, Budget& budget);

// The row of the level's mark with that number, not yet tried.
IntentRow rowOfMark(const Level& level, int mark);
// Settles such a row if its own solution still wins, or if the survey, which may be null, tells.
void lookForStrategy(const Level& level, IntentRow& row, const Survey* survey, Budget& budget);

// The ids of all that the level requires, and then of its marks.
Names demandsOf(const Level& level);
// Searches a solvable level for a win that goes against one of those.
IntentRow checkDemand(const Level& level, const std::string& id, Budget& budget);

}  // namespace parsmith
