#pragma once

#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/sliding/board.hpp"
#include "core/search/move_survey.hpp"

namespace parsmith::gridlock {

// Words and arrows for each strategy. Where there are several, they say what sets each apart.
template <class Cells>
void explainStrategies(const sliding::Board<Cells>& board, const Names& require,
                       const std::vector<MoveStrategy>& strategies, std::vector<Cluster>& clusters);

}  // namespace parsmith::gridlock
