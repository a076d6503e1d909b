#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/tilt/stepping.hpp"

// The facts that have a place: that one tile or feature acts, and that a hole is entered from one side.
namespace parsmith::tilt {

struct CellFact {
  int cell = 0;
  // For a hole: the way that the marble is rolling.
  std::optional<Direction> way;

  // Nothing if it is the id of something else.
  static std::optional<CellFact> named(std::string_view id, const Tray& tray);
  bool isDoneBy(const Tilting& tilting) const {
    return (way ? tilting.dropped[static_cast<std::size_t>(*way)] : tilting.acted).has(cell);
  }
};

// "from the left", of a marble that is rolling right.
const char* sideEntered(Direction rolling);
// Those that could be required. It takes any level, however broken.
std::vector<Mechanic> factsOn(const Level& level);
Names factsOfTilts(const Tray& tray, Layout layout, const std::vector<Direction>& tilts);

}  // namespace parsmith::tilt
