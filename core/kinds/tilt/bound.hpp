#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/kinds/tilt/tray.hpp"
#include "core/search/lower_bound.hpp"

namespace parsmith::tilt {

// The fewest tilts that could win on a plain tray. It takes the greater of two bounds.
//
// One is a marble's own way to its hole, if it could stop anywhere. The other forgets colours, and all but
// two marbles. Wherever those two come to rest, some marble of the real game does too: if not they, then one
// that was ahead of them. So the real game cannot end before the two have each rolled over a hole.
class Bound {
 public:
  struct Marble {
    int cell;
    unsigned hue;
  };

  // A small one has pairs only until two colours are gone.
  Bound(const Tray& tray, const Layout& start, BoundSize size);

  // They must be in the order of their cells. LowerBound::kDead if no tilts could.
  int tiltsFor(const Marble* marbles, int count) const;
  std::size_t bytes() const;

 private:
  // By two cells, of which `cells_` stands for none.
  using PairTable = std::vector<std::uint8_t>;
  static constexpr std::size_t kHueSets = 1U << kColours;

  int cells_;
  // The colours that paint can bring back.
  unsigned painted_ = 0;
  std::vector<std::array<std::uint8_t, kColours>> own_;
  // By the set of colours whose holes still take marbles.
  std::array<PairTable, kHueSets> pairs_;
};

}  // namespace parsmith::tilt
