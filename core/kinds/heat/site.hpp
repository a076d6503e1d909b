#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/kind/generator.hpp"
#include "core/kinds/heat/passages.hpp"

namespace parsmith::heat {

// A level but for its source and core.
struct Site {
  Level level;
  // Where each of the two could go, the nearest to its room's door first.
  std::array<Tract, 2> ends;

  // From 0, with both by their doors, to 1, with both as far off as can be.
  Level withEnds(double apart) const;
};

// Meets the dials, and has a passage for each mechanic. With its ends far apart, par is roughly `span`.
std::optional<Site> layOutSite(const Recipe& recipe, const Names& mechanics, double span, Rng& rng);

// Nothing but a prism has Strong heat at the smallest radius.
bool needsPrism(const std::string& mechanic, int radius);

}  // namespace parsmith::heat
