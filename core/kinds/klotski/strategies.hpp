#pragma once

#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/sliding/board.hpp"
#include "core/search/move_survey.hpp"

namespace parsmith::klotski {

// Tells and draws each strategy as the hero's journey.
template <class Cells>
void explainStrategies(const sliding::Board<Cells>& board, const Names& require,
                       const std::vector<MoveStrategy>& strategies, std::vector<Cluster>& clusters);

}  // namespace parsmith::klotski
