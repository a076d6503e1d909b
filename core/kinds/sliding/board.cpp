#include "core/kinds/sliding/board.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/level/blocks.hpp"

namespace parsmith::sliding {

std::string pieceMechanic(Symbol label) { return kPiecePrefix + toUtf8(label); }

bool Body::uses(std::string_view mechanic) const {
  if (mechanic.empty()) return false;
  if (mechanic == kChainMechanic) return labels.size() > 1;
  return std::ranges::any_of(labels, [&](Symbol label) { return pieceMechanic(label) == mechanic; });
}

Board::Board(const Level& level) : width(level.bounds().width), height(level.bounds().height) {
  const Grid& tiles = level.layer(kTiles);
  walls = cellsOf(tiles.cellsOf(kWall));
  plates = cellsOf(tiles.cellsOf(kPlate));
  ice = cellsOf(tiles.cellsOf(kIce));
  for (unsigned i = 0; i < kLockCount; ++i) {
    keys[i] = cellsOf(tiles.cellsOf(kFirstKey + i));
    locks[i] = cellsOf(tiles.cellsOf(kFirstLock + i));
  }
  const Grid& pieces = level.layer(kPieces);
  const auto chains = linkedGroups(level, kChains);
  std::u32string placed;
  for (const Symbol label : kHero + pieces.symbols()) {
    if (contains(placed, label)) continue;
    const auto chain =
        std::ranges::find_if(chains, [label](const auto& group) { return contains(group, label); });
    const Area box = Area::around(pieces.cellsOf(label));
    Body body{.labels = {label}, .lengthwise = box.width > box.height ? Direction::Right : Direction::Down};
    if (chain != chains.end()) {
      for (const Symbol other : *chain) addOnce(body.labels, other);
    }
    for (const Symbol member : body.labels) {
      body.cells |= cellsOf(pieces.cellsOf(member));
      body.named = body.named || contains(level.require, pieceMechanic(member));
    }
    placed += body.labels;
    opened |= keysUnder(body.cells);
    bodies.push_back(std::move(body));
  }
}

std::vector<Point> Board::pointsOf(Cells cells) const {
  std::vector<Point> points;
  for (; cells != 0; cells &= cells - 1) points.push_back(pointOf(firstCell(cells)));
  return points;
}

Cells Board::cellsOf(const std::vector<Point>& points) const {
  Cells cells = 0;
  for (const Point point : points) cells |= Cells{1} << (point.y * width + point.x);
  return cells;
}

Cells Board::moved(Cells cells, Point by) const {
  for (Cells rest = cells; rest != 0; rest &= rest - 1) {
    if (!Area{0, 0, width, height}.contains(pointOf(firstCell(rest)) + by)) return 0;
  }
  return cells == 0 ? 0 : shifted(cells, by.y * width + by.x);
}

Locks Board::keysUnder(Cells cells) const {
  Locks found = 0;
  for (unsigned i = 0; i < kLockCount; ++i) {
    if ((keys[i] & cells) != 0 && locks[i] != 0) found |= 1U << i;
  }
  return found;
}

Cells Board::lockCells(Locks which) const {
  Cells cells = 0;
  for (unsigned i = 0; i < kLockCount; ++i) {
    if ((which >> i & 1U) != 0) cells |= locks[i];
  }
  return cells;
}

Cells Board::barriers() const { return walls | lockCells(~keysUnder(~Cells{0})); }

int Board::bodyAt(int cell) const {
  const auto body =
      std::ranges::find_if(bodies, [cell](const Body& b) { return (b.cells >> cell & 1U) != 0; });
  return static_cast<int>(body - bodies.begin());
}

// A move round corners takes the way with the fewest of them.
std::vector<Point> Board::routeOf(int body, Point offset) const {
  if (reach != Reach::Path) return {{}, offset};
  Cells obstacles = walls | lockCells(~opened);
  for (const Body& other : bodies) obstacles |= other.cells;
  const Cells cells = bodies[body].cells;
  obstacles &= ~cells;

  std::vector<std::vector<Point>> routes{{Point{}}};
  std::vector<Point> reached{{}};
  for (std::size_t next = 0; routes.at(next).back() != offset; ++next) {
    for (const Direction direction : kDirections) {
      for (Point at = routes[next].back() + stepOf(direction);; at = at + stepOf(direction)) {
        const Cells there = moved(cells, at);
        if (there == 0 || (there & obstacles) != 0) break;
        if (contains(reached, at)) continue;
        reached.push_back(at);
        routes.push_back(routes[next]);
        routes.back().push_back(at);
      }
    }
  }
  return routes[std::ranges::find(reached, offset) - reached.begin()];
}

Slide Board::apply(MoveCode code) {
  Slide slide{.body = bodyAt(fromOf(code))};
  Body& body = bodies.at(slide.body);
  slide.route = routeOf(slide.body, pointOf(toOf(code)) - pointOf(fromOf(code)));
  slide.before = slide.swept = body.cells;
  Point at;
  Point step;
  for (const Point corner : slide.route) {
    step = stepOf(directionOf(corner - at));
    while (at != corner) {
      at = at + step;
      slide.swept |= moved(slide.before, at);
    }
  }
  slide.after = body.cells = moved(slide.before, at);
  if ((slide.after & ice) != 0) slide.leanedOn = moved(slide.after, step) & ~slide.after;
  slide.unlocked = lockCells(keysUnder(slide.swept) & ~opened);
  opened |= keysUnder(slide.swept);
  return slide;
}

}  // namespace parsmith::sliding
