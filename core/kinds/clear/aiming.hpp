#pragma once

#include <vector>

#include "core/base/rng.hpp"
#include "core/kinds/clear/pieces.hpp"
#include "core/search/budget.hpp"

namespace parsmith::clear {

// The pieces of a level that can be cleared, turned where they stand: towards taking that many rounds, and
// then towards having few that are free at the start. It can still be cleared.
std::vector<Piece> reaimed(const Level& level, int rounds, Rng& rng, Budget& budget);

}  // namespace parsmith::clear
