#pragma once

#include <optional>
#include <vector>

#include "core/kinds/puzzlescript/engine/level_rules.hpp"

// Tells what can bear on winning from what is only for looks, such as shadows and footprints.
namespace parsmith::puzzlescript {

struct Bearing {
  std::vector<bool> layers;
  // By Rule::source.
  std::vector<bool> rules;
};

// For describing solutions. It takes no account of `again` and loops, through which looks can matter.
Bearing bearingOf(const LevelRules& level);

// Rules with the same par, also with the moves in which the `off` rules fire forbidden. They have fewer
// positions, so their counts differ. Nothing if there is nothing to leave out.
std::optional<LevelRules> withoutLooks(const LevelRules& full, const std::vector<bool>& off);

}  // namespace parsmith::puzzlescript
