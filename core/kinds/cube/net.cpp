#include "core/kinds/cube/net.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.hpp"

namespace parsmith::cube {
namespace {

constexpr std::u32string_view kDigits = U"0123456789abcdef";

// Follows a trace from one of its tiles, and takes it out of the pattern.
int takeTrace(const Surface& surface, Pattern& pattern, int tile) {
  int steps = 0;
  for (; pattern[tile] != 0; ++steps) {
    const Edge edge{tile, kDirections[std::countr_zero(pattern[tile])]};
    setEdge(surface, pattern, edge, false);
    tile = surface.across(edge).tile;
  }
  return steps;
}

}  // namespace

const Surface& surfaceOf(const Level& level) {
  return Surface::ofSize(std::clamp((level.layer(kTiles).height() + 1) / 3, kSmallest, kLargest));
}

int valueOf(Symbol symbol) {
  const std::size_t digit = kDigits.find(symbol >= U'A' && symbol <= U'F' ? symbol - U'A' + U'a' : symbol);
  return digit == std::u32string_view::npos ? -1 : static_cast<int>(digit);
}

Symbol imageOfTile(Symbol tile, Symmetry symmetry) {
  const int sides = valueOf(tile);
  if (sides < 0) return tile;
  std::size_t image = 0;
  for (const Direction side : kDirections) {
    if ((sides & bitOf(side)) != 0)
      image |= bitOf(directionOf(imageOf(stepOf(side), {0, 0, 1, 1}, symmetry)));
  }
  return kDigits[image];
}

Pattern patternOf(const Surface& surface, const Grid& grid) {
  Pattern pattern(surface.tileCount());
  for (int tile = 0; tile < surface.tileCount(); ++tile)
    pattern[tile] = std::max(0, valueOf(grid.at(surface.cellOf(tile))));
  return pattern;
}

Pattern startOf(const Level& level) {
  return patternOf(surfaceOf(level), level.layer(level.layers.contains(kStart) ? kStart : kTiles));
}

Flags marksOf(const Surface& surface, const Grid& grid) {
  Flags marks(surface.tileCount());
  for (int tile = 0; tile < surface.tileCount(); ++tile)
    marks[tile] = grid.at(surface.cellOf(tile)) == kMarked;
  return marks;
}

Flags pinnedPlaces(const Level& level) {
  const Surface& surface = surfaceOf(level);
  const Flags tiles = marksOf(surface, level.layer(kPins));
  Flags places(surface.places().size());
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    if (tiles[tile]) places[surface.placeOf(tile)] = true;
  }
  return places;
}

Grid gridOf(const Surface& surface, const Pattern& pattern) {
  Grid grid = Grid::blank(4 * surface.size(), 3 * surface.size());
  for (int tile = 0; tile < surface.tileCount(); ++tile)
    grid.set(surface.cellOf(tile), kDigits[pattern[tile]]);
  return grid;
}

void putMarks(Level& level, const char* layer, const Flags& tiles) {
  const Surface& surface = surfaceOf(level);
  Grid grid = Grid::blank(4 * surface.size(), 3 * surface.size());
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    if (tiles[tile]) grid.set(surface.cellOf(tile), kMarked);
  }
  level.layers.erase(layer);
  if (grid.has(kMarked)) level.layers[layer] = std::move(grid);
}

void putPins(Level& level, const Flags& places) {
  const Surface& surface = surfaceOf(level);
  Flags tiles(surface.tileCount());
  for (int tile = 0; tile < surface.tileCount(); ++tile) tiles[tile] = places[surface.placeOf(tile)];
  putMarks(level, kPins, tiles);
}

void setEdge(const Surface& surface, Pattern& pattern, Edge edge, bool carried) {
  for (const Edge half : {edge, surface.across(edge)}) {
    pattern[half.tile] =
        carried ? pattern[half.tile] | bitOf(half.side) : pattern[half.tile] & ~bitOf(half.side);
  }
}

std::vector<Edge> looseEnds(const Surface& surface, const Pattern& pattern) {
  std::vector<Edge> ends;
  for (int tile = 0; tile < surface.tileCount(); ++tile) {
    for (const Direction side : kDirections) {
      if (carries(pattern, {tile, side}) && !carries(pattern, surface.across({tile, side})))
        ends.push_back({tile, side});
    }
  }
  return ends;
}

std::vector<Trace> tracesOf(const Surface& surface, const Pattern& pattern) {
  std::vector<Trace> traces;
  Pattern rest = pattern;
  // Once the paths have been taken from their ends, only loops are left.
  for (const bool loops : {false, true}) {
    for (int tile = 0; tile < surface.tileCount(); ++tile) {
      if (std::popcount(rest[tile]) == (loops ? 2 : 1))
        traces.push_back({takeTrace(surface, rest, tile) + (loops ? 0 : 1), loops});
    }
  }
  std::ranges::sort(traces, std::greater());
  return traces;
}

std::string describeTraces(const std::vector<Trace>& traces) {
  Names parts;
  for (auto first = traces.begin(); first != traces.end();) {
    const auto count = std::count(first, traces.end(), *first);
    const char* noun = first->loop ? "loop" : "path";
    parts.push_back(fmt::format("{} of {}", count == 1 ? fmt::format("a {}", noun) : counted(count, noun),
                                first->length));
    first += count;
  }
  return parts.empty() ? "no traces" : listed(parts);
}

}  // namespace parsmith::cube
