#pragma once

#include <string_view>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/scene.hpp"

namespace parsmith {

// Leaving one cell by a side enters a cell of another panel, by one of its sides.
struct Seam {
  Point from;
  Direction fromSide = Direction::Up;
  Point to;
  Direction toSide = Direction::Up;
};

// What exports need of a kind whose board folds into a solid.
class Net {
 public:
  virtual ~Net() = default;

  // Every seam, both ways.
  virtual std::vector<Seam> seams(const Level& level) const = 0;
  // What to print on the sheet's white paper.
  virtual std::vector<Shape> print(const Level& level, std::string_view view) const = 0;
};

}  // namespace parsmith
