#pragma once

#include <array>
#include <vector>

#include "core/kinds/klotski/families.hpp"

namespace parsmith::klotski {

// Guesses how far a position is from a win: by the hero's own way to the goal, and by how far the gaps are
// from the cells that its next step needs.
class Guide {
 public:
  Guide(const sliding::Board& board, const Family& hero);

  int estimate(int heroPlace, sliding::Cells gaps) const;

 private:
  int stepsToFill(sliding::Cells needed, sliding::Cells gaps) const;

  int width_;
  sliding::Cells plates_;
  // By the hero's place: its steps to the goal with no other block there, and what each first step newly
  // covers.
  std::array<int, sliding::kMostCells> steps_{};
  std::array<std::vector<sliding::Cells>, sliding::kMostCells> needs_;
};

}  // namespace parsmith::klotski
