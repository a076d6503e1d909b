#pragma once

#include <cstdint>
#include <vector>

#include "core/kinds/klotski/encodings.hpp"
#include "core/search/budget.hpp"
#include "core/search/lower_bound.hpp"

namespace parsmith::klotski {

// The fewest moves that could win. The blocks that have goals are put in groups, each with a table of the
// moves that it needs when alone on the board. No move is counted twice, so these add up (Korf and Felner's
// disjoint pattern databases, 2002). Each other block that stands on a goal adds one.
template <class Cells>
class Bound {
 public:
  Bound(const sliding::Board<Cells>& board, const std::vector<Family<Cells>>& families, BoundSize size,
        Budget& budget);

  int movesFor(const PlacesOf<Cells>& places) const;
  int most() const { return most_; }
  std::size_t bytes() const;

 private:
  struct Group {
    std::vector<std::size_t> families;
    // By their places, as the digits of a number. The first is the highest.
    std::vector<std::uint8_t> moves;
  };

  std::size_t cells_;
  std::vector<Group> groups_;
  // Each family that has no goal, and the places where it is on one.
  std::vector<std::pair<std::size_t, Cells>> inTheWay_;
  int most_ = 0;
};

}  // namespace parsmith::klotski
