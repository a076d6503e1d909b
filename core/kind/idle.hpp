#pragma once

#include <optional>

#include "core/model/level.hpp"
#include "core/search/budget.hpp"

namespace parsmith {

// Whether a level that has lost a part still has this par, and still forces those of these mechanics that
// it requires. Nothing if the budget ran out first.
std::optional<bool> playsTheSame(const Level& level, int par, const Names& forced, Budget& budget);
// The second half of that, for a level that is known to be valid.
std::optional<bool> staysForced(const Level& level, const Names& forced, Budget& budget);

}  // namespace parsmith
