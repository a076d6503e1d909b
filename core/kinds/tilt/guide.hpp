#pragma once

#include <array>
#include <vector>

#include "core/kinds/tilt/tray.hpp"

namespace parsmith::tilt {

// Guesses how far a layout is from a win, as the sum of how hard each marble would be to drop by itself.
class Guide {
 public:
  explicit Guide(const Tray& tray);

  int effortFor(int cell, unsigned hue) const { return efforts_[cell][hue]; }

 private:
  std::vector<std::array<int, kColours>> efforts_;
};

}  // namespace parsmith::tilt
