#pragma once

#include <optional>
#include <vector>

#include "core/kinds/cube/pieces.hpp"

namespace parsmith::cube {

// A valid level, as the solver and the player see it.
struct Puzzle {
  explicit Puzzle(const Level& level);

  const Surface* surface;
  Arrangement start;
  Flags pinned;
  // The drawing under each of the 24 turns, without repeats. The first is as it was drawn.
  std::vector<Arrangement> drawings;

  bool isDrawing(const Arrangement& arrangement) const;
  const Arrangement& nearestDrawing(const Arrangement& arrangement) const;
  // The turn of the drawing that is cheapest to put back, if the pins allow any.
  std::optional<Arrangement> cheapestDrawing() const;
};

}  // namespace parsmith::cube
