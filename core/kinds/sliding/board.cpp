#include "core/kinds/sliding/board.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/blocks.hpp"
#include "core/model/fact_name.hpp"

namespace parsmith::sliding {
namespace {

// A layer, read in one pass.
template <class Cells>
class CellsBySymbol {
 public:
  CellsBySymbol(const Grid& grid, int width) {
    for (int y = 0; y < grid.height(); ++y) {
      int cell = y * width;
      for (const Symbol symbol : grid.rows()[y]) {
        if (symbol != kEmpty) add(symbol, onlyCell<Cells>(cell));
        ++cell;
      }
    }
  }

  Cells of(Symbol symbol) const {
    const std::size_t index = indexOf(symbol);
    return index < count_ ? cells_[index] : 0;
  }

 private:
  std::size_t indexOf(Symbol symbol) const {
    return std::find(symbols_.begin(), symbols_.begin() + count_, symbol) - symbols_.begin();
  }
  void add(Symbol symbol, Cells cell) {
    const std::size_t index = indexOf(symbol);
    count_ = std::max(count_, index + 1);
    symbols_[index] = symbol;
    cells_[index] |= cell;
  }

  std::array<Symbol, kMostBlocks + 1> symbols_{};
  std::array<Cells, kMostBlocks + 1> cells_{};
  std::size_t count_ = 0;
};

}  // namespace

std::string pieceMechanic(Symbol label) { return kPiecePrefix + toUtf8(label); }

std::string movingFact(Symbol label, Direction way) { return FactName{pieceMechanic(label), way}.id(); }

std::string restingFact(Area place) { return FactName{"rest", {}, {place}}.id(); }

template <class Cells>
bool Body<Cells>::uses(std::string_view mechanic) const {
  if (mechanic.empty()) return false;
  if (mechanic == kChainMechanic) return labels.size() > 1;
  return std::ranges::any_of(labels, [&](Symbol label) { return pieceMechanic(label) == mechanic; });
}

template <class Cells>
Floor<Cells>::Floor(const Level& level) : width(level.bounds().width), height(level.bounds().height) {
  const Cells top = cellsIn({0, 0, width, 1});
  const Cells left = cellsIn({0, 0, 1, height});
  edges_ = {top, left << (width - 1), top << ((height - 1) * width), left};
  const CellsBySymbol<Cells> tiles(level.layer(kTiles), width);
  walls = tiles.of(kWall);
  plates = tiles.of(kPlate);
  ice = tiles.of(kIce);
  for (unsigned i = 0; i < kLockCount; ++i) {
    keys[i] = tiles.of(kFirstKey + i);
    locks[i] = tiles.of(kFirstLock + i);
  }
}

template <class Cells>
Board<Cells>::Board(const Level& level) : Floor<Cells>(level) {
  for (const std::string& id : level.require) {
    if (FactName::of(id).verb != id) requiredFacts.push_back(id);
  }
  const CellsBySymbol<Cells> pieces(level.layer(kPieces), this->width);
  const auto chains = linkedGroups(level, kChains);
  const std::u32string labels = kHero + level.layer(kPieces).symbols();
  bodies.reserve(labels.size());
  std::u32string placed;
  for (const Symbol label : labels) {
    if (contains(placed, label)) continue;
    const auto chain =
        std::ranges::find_if(chains, [label](const auto& group) { return contains(group, label); });
    const Area box = this->boxOf(pieces.of(label));
    Body<Cells> body{.labels = {label},
                     .lengthwise = box.width > box.height ? Direction::Right : Direction::Down};
    if (chain != chains.end()) {
      for (const Symbol other : *chain) addOnce(body.labels, other);
    }
    for (const Symbol member : body.labels) {
      body.cells |= pieces.of(member);
      body.named = body.named || (!level.require.empty() && contains(level.require, pieceMechanic(member)));
    }
    placed += body.labels;
    this->opened |= this->keysUnder(body.cells);
    bodies.push_back(std::move(body));
  }
}

template <class Cells>
Cells Floor<Cells>::cellsIn(Area area) const {
  Cells cells = 0;
  const Cells row = ((SmallCells{1} << area.width) - 1) << area.x;
  for (int y = area.y; y < area.y + area.height; ++y) cells |= row << (y * width);
  return cells;
}

template <class Cells>
Area Floor<Cells>::boxOf(Cells cells) const {
  if (cells == 0) return {};
  const int top = firstCell(cells) / width;
  Area box{.y = top};
  Cells columns = 0;
  for (cells = cells >> (top * width); cells != 0; cells = cells >> width, ++box.height) columns |= cells;
  columns &= edges_[static_cast<int>(Direction::Up)];
  box.x = firstCell(columns);
  box.width = static_cast<int>(std::bit_width(lowWord(columns))) - box.x;
  return box;
}

template <class Cells>
std::vector<Point> Floor<Cells>::pointsOf(Cells cells) const {
  std::vector<Point> points;
  for (; cells != 0; cells = withoutFirst(cells)) points.push_back(pointOf(firstCell(cells)));
  return points;
}

template <class Cells>
Cells Floor<Cells>::cellsOf(const std::vector<Point>& points) const {
  Cells cells = 0;
  for (const Point point : points) cells |= onlyCell<Cells>(point.y * width + point.x);
  return cells;
}

template <class Cells>
Cells Floor<Cells>::moved(Cells cells, Point by) const {
  for (int x = std::abs(by.x); x > 0; --x)
    cells = stepped(cells, by.x > 0 ? Direction::Right : Direction::Left);
  for (int y = std::abs(by.y); y > 0; --y) cells = stepped(cells, by.y > 0 ? Direction::Down : Direction::Up);
  return cells;
}

template <class Cells>
Locks Floor<Cells>::keysUnder(Cells cells) const {
  Locks found = 0;
  for (unsigned i = 0; i < kLockCount; ++i) {
    if ((keys[i] & cells) != 0 && locks[i] != 0) found |= 1U << i;
  }
  return found;
}

template <class Cells>
Cells Floor<Cells>::lockCells(Locks which) const {
  Cells cells = 0;
  for (unsigned i = 0; i < kLockCount; ++i) {
    if ((which >> i & 1U) != 0) cells |= locks[i];
  }
  return cells;
}

template <class Cells>
Cells Floor<Cells>::barriers() const {
  return walls | lockCells(~keysUnder(~Cells{0}));
}

template <class Cells>
int Board<Cells>::bodyAt(int cell) const {
  const auto body =
      std::ranges::find_if(bodies, [cell](const Body<Cells>& b) { return hasCell(b.cells, cell); });
  return static_cast<int>(body - bodies.begin());
}

// A move round corners takes the way with the fewest of them.
template <class Cells>
std::vector<Point> Board<Cells>::routeOf(int body, Point offset) const {
  if (this->reach != Reach::Path) return {{}, offset};
  Cells obstacles = this->walls | this->lockCells(~this->opened);
  for (const Body<Cells>& other : bodies) obstacles |= other.cells;
  const Cells cells = bodies[body].cells;
  obstacles &= ~cells;

  std::vector<std::vector<Point>> routes{{Point{}}};
  std::vector<Point> reached{{}};
  for (std::size_t next = 0; routes.at(next).back() != offset; ++next) {
    for (const Direction direction : kDirections) {
      for (Point at = routes[next].back() + stepOf(direction);; at = at + stepOf(direction)) {
        const Cells there = this->moved(cells, at);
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

template <class Cells>
Slide<Cells> Board<Cells>::apply(MoveCode code) {
  Slide<Cells> slide{.body = bodyAt(fromOf(code))};
  Body<Cells>& body = bodies.at(slide.body);
  slide.route = routeOf(slide.body, this->pointOf(toOf(code)) - this->pointOf(fromOf(code)));
  slide.before = slide.swept = body.cells;
  Direction way = Direction::Up;
  for (std::size_t corner = 1; corner < slide.route.size(); ++corner) {
    const Point leg = slide.route[corner] - slide.route[corner - 1];
    way = directionOf(leg);
    for (int steps = std::abs(leg.x + leg.y); steps > 0; --steps) {
      body.cells = this->stepped(body.cells, way);
      slide.swept |= body.cells;
    }
  }
  slide.after = body.cells;
  if ((slide.after & this->ice) != 0) slide.leanedOn = this->stepped(slide.after, way) & ~slide.after;
  slide.unlocked = this->lockCells(this->keysUnder(slide.swept) & ~this->opened);
  this->opened |= this->keysUnder(slide.swept);
  return slide;
}

template struct Body<SmallCells>;
template struct Floor<SmallCells>;
template struct Board<SmallCells>;
template struct Body<WideCells>;
template struct Floor<WideCells>;
template struct Board<WideCells>;

}  // namespace parsmith::sliding
