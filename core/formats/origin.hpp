#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/kind/kind.hpp"

// A level's "generated" key: where it came from, and what was proven of it then. The solver never reads it.
namespace parsmith {

// Each value is JSON.
void setOrigin(Level& level, const std::vector<std::pair<std::string, std::string>>& members);
// For a level whose puzzle has changed, of which it is no longer true.
void dropOrigin(Level& level);
// A warning, if the solution in it does not win this valid level at this par.
std::optional<Problem> checkOrigin(const Kind& kind, const Level& level, int par);

}  // namespace parsmith
