#pragma once

#include <optional>
#include <vector>

#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {

// The pointer in board units, from whichever view it is in.
struct Pointing {
  Touch touch;
  // Nothing if it is beside a solid.
  std::optional<Vec> at;
  // The way that it came since the last frame, `at` included.
  std::vector<Vec> way;
  // Points that follow each other on a solid may be far apart on the flat board.
  bool leaps = false;
  // The left button went down and up again without a drag.
  bool tapped = false;
  // On a stack, which has no `at`.
  std::optional<Brick> brick;
};

}  // namespace parsmith::ui
