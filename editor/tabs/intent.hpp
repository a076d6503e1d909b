#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report.hpp"
#include "core/model/level.hpp"
#include "editor/document/prompts.hpp"

// What the designer means a level to force.
namespace parsmith::editor {

class Tab;

// The cheapest way round something that the level requires, or null.
const Solution* unintendedSolution(const Report& report);
// The cheapest solution in hand that uses all that the level requires, or null.
const Solution* intendedSolution(const Level& level, const Report& report);

// What the game that has just been won made use of.
std::vector<Mechanic> demonstrated(Tab& tab);
// Asks whether to require that.
void offerIntent(Tab& tab, Prompts& prompts);

}  // namespace parsmith::editor
