#pragma once

#include <array>
#include <vector>

#include "core/kinds/gridlock/lanes.hpp"

namespace parsmith::gridlock {

// Guesses how far a position is from a win, by the bodies in the hero's way, those in their way, and so on.
template <class Cells>
class Guide {
 public:
  // `home` is the hero's place at the exit. The lanes must outlive it.
  Guide(const std::vector<Lane<Cells>>& lanes, int home, Cells plates)
      : lanes_(&lanes), home_(home), plates_(plates) {}

  // By body.
  using Places = std::array<int, sliding::kMostBlocks>;
  int estimate(const Places& places) const;

 private:
  int effortToClear(Cells way, std::size_t mover, const Places& places, int depth) const;

  const std::vector<Lane<Cells>>* lanes_;
  int home_;
  Cells plates_;
};

}  // namespace parsmith::gridlock
