#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/model/level.hpp"

// Unknown keys are kept and ignored, so a slip in a known one would change a verdict in silence.
namespace parsmith {

// A warning, if the key is close to one of those that are known.
std::optional<Problem> slipInKey(std::string_view key, const Names& known);
// Of the level's own keys, and those of its items.
std::vector<Problem> misspeltKeys(const Level& level);

}  // namespace parsmith
