#pragma once

#include <optional>

#include "core/kinds/sliding/hunt.hpp"

namespace parsmith::klotski {

// A par above this takes a hunt.
inline constexpr int kHardestClimbed = 110;

// What one board is to have.
struct PackingPlan {
  Point size;
  Point hero;
  // With the hero. If not given, as many as leave only a few cells free.
  std::optional<int> blocks;
  int walls = 0;
  int plates = 0;
  bool bentBlocks = false;
  bool needsBentBlock = false;
  sliding::Reach reach = sliding::Reach::Slide;
};

// Packs blocks round a hero that is at its goal, and works back from there.
std::optional<sliding::Design> buildPacking(const PackingPlan& plan, const Recipe& recipe, const Aim& aim,
                                            Rng& rng, Budget& budget);

bool hasBentBlock(const sliding::SmallBoard& board);

}  // namespace parsmith::klotski
