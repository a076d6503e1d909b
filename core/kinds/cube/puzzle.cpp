#include "core/kinds/cube/puzzle.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::cube {

Puzzle::Puzzle(const Level& level)
    : surface(&surfaceOf(level)),
      start(arrangementOf(*surface, startOf(level))),
      pinned(pinnedPlaces(level)) {
  const Pattern drawn = patternOf(*surface, level.layer(kTiles));
  for (const Mapping& turn : surface->turns())
    addOnce(drawings, arrangementOf(*surface, mapped(drawn, turn)));
}

bool Puzzle::isDrawing(const Arrangement& arrangement) const { return contains(drawings, arrangement); }

const Arrangement& Puzzle::nearestDrawing(const Arrangement& arrangement) const {
  return *std::ranges::min_element(
      drawings, {}, [&](const Arrangement& drawing) { return differences(drawing, arrangement); });
}

std::optional<Arrangement> Puzzle::cheapestDrawing() const {
  std::optional<Arrangement> best;
  for (const Arrangement& drawing : drawings) {
    bool allowed = true;
    for (std::size_t place = 0; place < start.size(); ++place)
      allowed = allowed && (!pinned[place] || drawing[place] == start[place]);
    if (allowed && (!best || differences(drawing, start) < differences(*best, start))) best = drawing;
  }
  return best;
}

}  // namespace parsmith::cube
