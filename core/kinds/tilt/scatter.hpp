#pragma once

#include <optional>
#include <string>

#include "core/kind/generator.hpp"

namespace parsmith::tilt {

// What one board is to have.
struct ScatterPlan {
  Point size;
  int walls = 0;
  // One symbol for each.
  std::u32string marbles;
  std::u32string holes;
  std::u32string specials;
};

// Scatters those things, and then moves one at a time until the level is as hard as the aim and needs them
// all.
std::optional<Level> scatter(const ScatterPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng,
                             Budget& budget);

}  // namespace parsmith::tilt
