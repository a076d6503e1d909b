#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/level.hpp"

namespace parsmith {

// One thing that a solution does, as files name it: "piece:B/up", "enter@3,4", "round/clockwise@5,2". Its
// way and places are set apart, so that they can follow the board when that is turned or resized.
struct FactName {
  std::string verb;
  std::optional<Direction> way;
  // Written "@x,y", or "@x,y,width,height".
  std::vector<Area> places;
  // 1 is clockwise, and -1 anticlockwise.
  int turn = 0;

  // Any other text is all verb.
  static FactName of(std::string_view id);
  static FactName at(std::string verb, Point cell, std::optional<Direction> way = {});
  std::string id() const;
};

// Each that the level requires, or that names a strategy that is not intended.
void changeFacts(Level& level, const std::function<void(FactName&)>& change);

}  // namespace parsmith
