#pragma once

#include "core/kinds/tilt/stepping.hpp"

namespace parsmith::tilt {

// One tilt, ready to be drawn at any moment. Time is in rounds.
struct Take {
  Layout before;
  Layout after;
  Trace trace;

  float length() const;
};

Scene drawTake(const Level& level, const Tray& tray, const Take& take, float time);
Scene drawLayout(const Level& level, const Tray& tray, const Layout& layout);

}  // namespace parsmith::tilt
