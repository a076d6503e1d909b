#pragma once

#include "core/kind/findings.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/tilt/tray.hpp"

namespace parsmith::tilt {

Outcome solveFrom(const Tray& tray, const Layout& layout, const Query& query, Budget& budget);
Survey surveyOf(const Tray& tray, int par, Budget& budget);
FactIds factsOfGame(const Tray& tray, const Names& actions);
std::vector<Metric> gaugeOf(const Tray& tray, int par, Budget& budget);
Count countStates(const Tray& tray, Budget& budget);
Solution writeSolution(const Tray& tray, Layout layout, const std::vector<Direction>& tilts);

}  // namespace parsmith::tilt
