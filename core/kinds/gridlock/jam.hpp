#pragma once

#include <optional>

#include "core/kinds/sliding/hunt.hpp"

namespace parsmith::gridlock {

inline constexpr const char* kOneStrategyDial = "one-strategy";

// A par above this takes a hunt.
inline constexpr int kHardestClimbed = 36;

// What one board is to have.
struct JamPlan {
  Point size;
  // With the hero. If not given, as many as make dense traffic.
  std::optional<int> blocks;
  int walls = 0;
  int plates = 0;
  int ice = 0;
  int locks = 0;
  int chains = 0;
};

// The hero drives out to the right.
std::optional<sliding::Design> buildJam(const JamPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng,
                                        Budget& budget);

// The ids of those that the board has.
Names mechanicsOn(const sliding::SmallBoard& board);

}  // namespace parsmith::gridlock
