#include "core/kinds/cube/drawing.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/cube/look.hpp"

namespace parsmith::cube {
namespace {

constexpr const char* kTraceBrush = "trace";
constexpr const char* kTurnBrush = "turn";

std::optional<Edge> edgeTowards(const Surface& surface, int from, int to) {
  for (const Direction side : kDirections) {
    if (surface.across({from, side}).tile == to) return Edge{from, side};
  }
  return std::nullopt;
}

// The tiles under a pointer's path. Off the net the pointer rolls on over the cube, so that a stroke
// carries on across a cut, and the ghost row is the first of it.
std::vector<int> tilesUnder(const Surface& surface, const std::vector<Point>& path) {
  std::vector<int> tiles;
  int turn = 0;
  for (std::size_t i = 0; i < path.size(); ++i) {
    int tile = surface.tileAt(path[i]);
    std::optional<Edge> crossing;
    Direction heading = Direction::Up;
    if (tile < 0 && !tiles.empty()) {
      heading = directionOf(path[i] - path[i - 1]);
      crossing = Edge{tiles.back(), turnedRight(heading, turn)};
    }
    for (const Direction way : kDirections) {
      const int beside = surface.tileAt(path[i] - stepOf(way));
      if (tile >= 0 || !tiles.empty() || beside < 0) continue;
      heading = way;
      crossing = Edge{beside, way};
    }
    turn = 0;
    if (crossing) {
      const Edge entry = surface.across(*crossing);
      tile = entry.tile;
      turn = static_cast<int>(entry.side) + 2 - static_cast<int>(heading);
    }
    if (tile >= 0 && (tiles.empty() || tiles.back() != tile)) tiles.push_back(tile);
  }
  return tiles;
}

// Fills in a tile that a quick pointer skipped, and takes back the part that it retraced.
std::vector<int> routeThrough(const Surface& surface, const std::vector<int>& tiles) {
  std::vector<int> route;
  const auto step = [&](int tile) {
    if (route.size() > 1 && route[route.size() - 2] == tile) {
      route.pop_back();
    } else {
      route.push_back(tile);
    }
  };
  for (const int tile : tiles) {
    for (const Direction side : kDirections) {
      if (route.empty() || route.back() == tile || edgeTowards(surface, route.back(), tile)) break;
      if (const int between = surface.across({route.back(), side}).tile; edgeTowards(surface, between, tile))
        step(between);
    }
    step(tile);
  }
  return route;
}

// A tile has two arms at most, so a trace that is drawn into a full one cuts what was there.
void drawTrace(const Surface& surface, Pattern& pattern, const std::vector<int>& route) {
  Pattern fresh(pattern.size());
  for (std::size_t i = 1; i < route.size(); ++i) {
    const auto edge = edgeTowards(surface, route[i - 1], route[i]);
    if (!edge) continue;
    setEdge(surface, pattern, *edge, true);
    setEdge(surface, fresh, *edge, true);
    for (const Edge half : {*edge, surface.across(*edge)}) {
      // Old arms go first, then this stroke's own earlier ones.
      for (const bool evenFresh : {false, true}) {
        for (const Direction side : kDirections) {
          const bool spared = side == half.side || (!evenFresh && carries(fresh, {half.tile, side}));
          if (std::popcount(pattern[half.tile]) > 2 && !spared && carries(pattern, {half.tile, side}))
            setEdge(surface, pattern, {half.tile, side}, false);
        }
      }
    }
  }
}

std::uint8_t turnedTile(unsigned arms) { return (arms << 1U | arms >> 3U) & 15U; }

// The same shape again turns. A new one is laid the way that fits its neighbours best.
void stamp(const Surface& surface, Pattern& pattern, int tile, std::uint8_t shape) {
  std::uint8_t met = 0;
  for (const Direction side : kDirections)
    met |= carries(pattern, surface.across({tile, side})) ? bitOf(side) : 0;
  std::vector<std::uint8_t> ways{shape};
  while (ways.size() < 4) ways.push_back(turnedTile(ways.back()));
  pattern[tile] = contains(ways, pattern[tile])
                      ? turnedTile(pattern[tile])
                      : std::ranges::min(ways, {}, [met](unsigned way) { return std::popcount(way ^ met); });
}

// The first tile says whether the stroke marks or clears.
void toggleMarks(Level& level, const Brush& brush, const std::vector<int>& tiles, bool erasing) {
  const Surface& surface = surfaceOf(level);
  const bool pins = brush.target == kPins;
  Flags flags = pins ? pinnedPlaces(level) : marksOf(surface, level.layer(kLocks));
  const auto indexOf = [&](int tile) { return pins ? surface.placeOf(tile) : tile; };
  const Flags before = flags;
  for (const int tile : tiles) flags[indexOf(tile)] = !erasing && !before[indexOf(tiles.front())];
  if (flags == before) return;
  if (pins) {
    putPins(level, flags);
  } else {
    putMarks(level, kLocks, flags);
  }
}

Brush pathBrush(const char* id, const char* label, char shortcut, const char* help, const char* instructions,
                Scene picture) {
  return {.id = id,
          .label = label,
          .help = help,
          .shortcut = shortcut,
          .gesture = Gesture::FollowPath,
          .target = kTiles,
          .picture = std::move(picture),
          .view = kDrawingView,
          .instructions = instructions};
}

}  // namespace

std::vector<Brush> brushes() {
  std::vector<Brush> all{
      pathBrush(kTraceBrush, "Trace", 'T', "Ends, corners and straights choose themselves.",
                "Drag a path, on the net or the cube. It carries on over every edge. Right-click erases.",
                tilePicture({2, 12, 0, 1}))};
  for (const auto& [id, label, shortcut, symbol] : {std::tuple("end", "End", '1', U'2'),
                                                    {"corner", "Corner", '2', U'6'},
                                                    {"straight", "Straight", '3', U'a'}}) {
    all.push_back(pathBrush(id, label, shortcut, "One tile, whatever its neighbours are.",
                            "Click to stamp it, and again to turn it. Right-click erases.",
                            tilePicture({static_cast<std::uint8_t>(valueOf(symbol))})));
    all.back().symbol = symbol;
  }
  all.push_back(pathBrush(kTurnBrush, "Turn", 'R', "Turns one tile.", "Click a tile to turn it to the right.",
                          turnPicture()));
  all.push_back(pathBrush(
      "lock", "Lock", 'L', "Helpers leave a locked tile alone. The player never sees the lock.",
      "Click or drag to lock or unlock tiles. Helpers keep a locked tile; your own tools still change it.",
      lockPicture()));
  all.back().target = kLocks;
  all.push_back(pathBrush("pin", "Pin", 'P', "The player cannot move a pinned piece.",
                          "Click or drag to pin pieces where the scramble has them, or to unpin them.",
                          pinPicture()));
  all.back().target = kPins;
  all.back().view = kScrambleView;
  return all;
}

void followPath(Level& level, const Brush* brush, const std::vector<Point>& path, bool erasing) {
  const Surface& surface = surfaceOf(level);
  const auto tiles = tilesUnder(surface, path);
  if (brush != nullptr && brush->target != kTiles) {
    toggleMarks(level, *brush, tiles, erasing);
    return;
  }
  const Pattern before = patternOf(surface, level.layer(kTiles));
  Pattern pattern = before;
  std::vector<int> each;
  for (const int tile : tiles) addOnce(each, tile);
  if (brush == nullptr || erasing) {
    for (const int tile : each) {
      for (const Direction side : kDirections) setEdge(surface, pattern, {tile, side}, false);
    }
  } else if (brush->id == kTraceBrush) {
    drawTrace(surface, pattern, routeThrough(surface, tiles));
  } else if (brush->id == kTurnBrush) {
    for (const int tile : each) pattern[tile] = turnedTile(pattern[tile]);
  } else {
    for (const int tile : each) stamp(surface, pattern, tile, valueOf(brush->symbol));
  }
  // A stroke that touches an unreadable tile mends the layer, since such a tile reads as blank.
  const bool mends = std::ranges::any_of(
      each, [&](int tile) { return valueOf(level.layer(kTiles).at(surface.cellOf(tile))) < 0; });
  if (pattern != before || mends) level.layers[kTiles] = gridOf(surface, pattern);
}

}  // namespace parsmith::cube
