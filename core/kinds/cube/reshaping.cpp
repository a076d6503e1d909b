#include "core/kinds/cube/reshaping.hpp"

#include <algorithm>

#include "core/kinds/cube/pieces.hpp"

namespace parsmith::cube {
namespace {

// The tile that each one becomes in the next larger cube. The new slices go at the same place along
// each axis, so that they meet across the edges.
std::vector<int> spread(const Surface& small) {
  const int n = small.size();
  const Surface& large = Surface::ofSize(n + 1);
  std::vector<int> images(small.tileCount());
  for (int tile = 0; tile < small.tileCount(); ++tile) {
    const int side = small.sideOf(tile);
    const auto moved = [&](int at, Direction way) {
      return at >= (small.runsForwards(side, way) ? n / 2 : n - n / 2) ? at + 1 : at;
    };
    images[tile] =
        large.tileAt(large.sides()[side].area.corner() +
                     Point{moved(tile % n, Direction::Right), moved(tile / n % n, Direction::Down)});
  }
  return images;
}

Pattern grown(const Surface& small, const Pattern& pattern) {
  const Surface& large = Surface::ofSize(small.size() + 1);
  const auto images = spread(small);
  Pattern result(large.tileCount());
  for (int tile = 0; tile < small.tileCount(); ++tile) result[images[tile]] = pattern[tile];
  for (const Edge end : looseEnds(large, result)) {
    if (std::ranges::count(images, large.across(end).tile) == 0) setEdge(large, result, end, true);
  }
  return result;
}

Pattern shrunk(const Surface& small, const Pattern& pattern) {
  Pattern result;
  for (const int image : spread(small)) result.push_back(pattern[image]);
  for (const Edge end : looseEnds(small, result)) setEdge(small, result, end, false);
  return result;
}

}  // namespace

void tidyLayers(Level& level) {
  const Surface& surface = surfaceOf(level);
  for (auto& [key, grid] : level.layers) {
    grid.resize(4 * surface.size(), 3 * surface.size());
    for (const Point cell : Area{0, 0, grid.width(), grid.height()}.cells()) {
      if (surface.tileAt(cell) < 0) {
        grid.set(cell, kEmpty);
      } else if (grid.at(cell) == kEmpty && (key == kTiles || key == kStart)) {
        grid.set(cell, U'0');
      }
    }
  }
}

void carryScramble(const Level& before, Level& level) {
  const Surface& surface = surfaceOf(level);
  if (&surfaceOf(before) != &surface || !level.layers.contains(kStart) ||
      level.layer(kStart) != before.layer(kStart))
    return;
  const auto drawing = [&](const Level& of) {
    return arrangementOf(surface, patternOf(surface, of.layer(kTiles)));
  };
  if (drawing(before) == drawing(level)) return;
  if (const auto seating = seatingFor(surface, drawing(before), arrangementOf(surface, startOf(before)))) {
    level.layers[kStart] = gridOf(surface, patternOf(surface, seated(surface, drawing(level), *seating)));
  }
}

Level transformCube(const Level& level, Symmetry symmetry) {
  const Surface& surface = surfaceOf(level);
  const Mapping& mapping = surface.mappingOf(symmetry);
  Level result = level;
  for (auto& [key, grid] : result.layers) {
    if (key == kTiles || key == kStart) {
      grid = gridOf(surface, mapped(patternOf(surface, grid), mapping));
      continue;
    }
    grid = Grid::blank(4 * surface.size(), 3 * surface.size());
    for (int tile = 0; tile < surface.tileCount(); ++tile)
      grid.set(surface.cellOf(mapping[tile][0].tile), level.layer(key).at(surface.cellOf(tile)));
  }
  return result;
}

Level resizeCube(const Level& level, int size) {
  size = std::clamp(size, kSmallest, kLargest);
  int now = surfaceOf(level).size();
  if (now == size) return level;
  Pattern pattern = patternOf(surfaceOf(level), level.layer(kTiles));
  for (; now < size; ++now) pattern = grown(Surface::ofSize(now), pattern);
  for (; now > size; --now) pattern = shrunk(Surface::ofSize(now - 1), pattern);
  Level result = level;
  result.layers = {{kTiles, gridOf(Surface::ofSize(size), pattern)}};
  return result;
}

}  // namespace parsmith::cube
