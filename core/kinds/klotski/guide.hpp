#pragma once

#include <vector>

#include "core/kinds/klotski/encodings.hpp"

namespace parsmith::klotski {

// Guesses how far a position is from a win: by each block's own way to its goal, and by how far the gaps are
// from the cells that the next step of the first one needs.
template <class Cells>
class Guide {
 public:
  Guide(const sliding::Floor<Cells>& floor, const std::vector<Family<Cells>>& families);

  int estimate(const PlacesOf<Cells>& places, Cells gaps) const;

 private:
  // By the block's place: its steps to its goal with no other block there, and what each first step newly
  // covers.
  struct Way {
    std::size_t family = 0;
    std::vector<int> steps;
    std::vector<std::vector<Cells>> needs;
  };

  int stepsToFill(Cells needed, Cells gaps) const;

  int width_;
  Cells plates_;
  std::vector<Way> ways_;
};

}  // namespace parsmith::klotski
