#pragma once

#include <vector>

#include "core/kinds/tilt/stepping.hpp"
#include "core/model/route.hpp"

namespace parsmith::tilt {

// The line that each marble draws in a game. It breaks at a portal and at an edge.
class Trails {
 public:
  explicit Trails(const Tray& tray) : tray_(&tray), trails_(tray.cellCount()) {}

  void extend(const Layout& before, const Trace& trace);
  const Route& route() const { return route_; }

 private:
  struct Trail {
    // Its line's place in the route.
    int way = -1;
    // Lines run a little apart, so that all can be seen.
    Vec offset;
    Colour tint;
  };

  void follow(Trail& trail, const std::vector<Trace::Step>& steps);
  void startLine(Trail& trail, Vec from);
  Vec centreOf(const Trail& trail, int cell) const {
    return Vec::centreOf(tray_->pointOf(cell)) + trail.offset;
  }

  const Tray* tray_;
  // By the cell that their marble is on.
  std::vector<Trail> trails_;
  int marblesSeen_ = 0;
  Route route_;
};

}  // namespace parsmith::tilt
