#pragma once

#include "core/analysis/advice/repair.hpp"

namespace parsmith {

// Fills in the repairs for Goal::Simpler: the level with all that is idle gone, and then with only its idle
// pieces and tiles gone, or only its idle walls. The report is the level's own, and has a par.
void simplify(const Level& level, const Report& report, Advice& advice, Budget& budget);

}  // namespace parsmith
