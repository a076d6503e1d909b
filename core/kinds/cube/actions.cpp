#include "core/kinds/cube/actions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::cube {

std::string shortName(const Surface& surface, int place) {
  const int tile = std::ranges::min(surface.places()[place].ports, {}, &Edge::tile).tile;
  const int n = surface.size();
  return fmt::format("{} {},{}", surface.sides()[surface.sideOf(tile)].name, tile / n % n + 1, tile % n + 1);
}

std::string turnAction(const Surface& surface, int place, int twists) {
  const int circle = twistCount(surface.places()[place]);
  const char* way = 2 * twists < circle ? "right" : "left";
  if (2 * twists == circle) way = twists == 1 ? "over" : "twice";
  return fmt::format("turn {} {}", shortName(surface, place), way);
}

std::string swapAction(const Surface& surface, int a, int b) {
  return fmt::format("swap {} with {}", shortName(surface, std::min(a, b)),
                     shortName(surface, std::max(a, b)));
}

Solution solutionOf(const Puzzle& puzzle, const Seating& from, const Arrangement& wanted) {
  const Surface& surface = *puzzle.surface;
  Solution solution{.cost = differences(puzzle.start, wanted)};
  Arrangement now = seated(surface, puzzle.start, from);
  const auto identity = [&](int place, const Arrangement& poses) {
    return identityOf(surface, surface.places()[place], poses[place]);
  };
  for (int place = 0; place < sizeOf(now); ++place) {
    if (now[place] == wanted[place]) continue;
    // All places before this one are done, so the piece that belongs here is further on.
    int source = place;
    while (identity(source, now) != identity(place, wanted) ||
           (source != place && identity(source, now) == identity(source, wanted)))
      ++source;
    if (source != place) {
      std::swap(now[place], now[source]);
      solution.actions.push_back(swapAction(surface, place, source));
    }
    int twists = 0;
    while (twisted(surface, surface.places()[place], now[place], twists) != wanted[place]) ++twists;
    if (twists > 0) solution.actions.push_back(turnAction(surface, place, twists));
  }
  if (puzzle.isDrawing(wanted)) solution.uses = {kDrawingMechanic};
  const Pattern made = patternOf(surface, wanted);
  const Pattern drawn = patternOf(surface, puzzle.nearestDrawing(wanted));
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    if (made[tile] != drawn[tile]) solution.marks.push_back(Box::ofCell(surface.cellOf(tile)));
  }
  return solution;
}

}  // namespace parsmith::cube
