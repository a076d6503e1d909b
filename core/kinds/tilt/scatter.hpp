#pragma once

#include <optional>
#include <string>

#include "core/kind/generator.hpp"
#include "core/kinds/tilt/elements.hpp"

namespace parsmith::tilt {

// What one board is to have.
struct ScatterPlan {
  Point size;
  int walls = 0;
  // One symbol for each.
  std::u32string marbles;
  std::u32string holes;
  std::u32string specials;
  // The mechanics that are not tiles. A key stands for its lock too, and a switch for its hatch.
  std::vector<Element> extras;
};

// How many cells of the floor it takes.
int cellsFor(Element extra);

// Scatters those things, and then moves one at a time until the level is as hard as the aim and needs them
// all.
std::optional<Level> scatter(const ScatterPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng,
                             Budget& budget);

}  // namespace parsmith::tilt
