#include "core/kinds/heat/board.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/base/lists.hpp"

namespace parsmith::heat {

Board::Board(const Level& level, std::string_view off)
    : radius_(level.fieldOr(kRadius, kUsualRadius)),
      prisms_(off == kPrismMechanic ? 0 : level.fieldOr(kPrisms, 0)) {
  orient(level.layer(kTiles), level.bounds());
  if (!off.empty()) switchOff(FactName::of(off));
  source_ = static_cast<int>(tiles_.find(kSource));
  core_ = static_cast<int>(tiles_.find(kCore));
  for (int cell = 0; cell < cellCount(); ++cell) {
    if (tile(cell) == kEmpty) ground_.add(cell);
  }
  findObstacles();
}

// Each only takes ways away, so that a win on this board is a win on the real one.
void Board::switchOff(const FactName& fact) {
  shinesThroughIce_ = fact.verb != kShineVerb;
  std::vector<int> cells(cellCount());
  std::iota(cells.begin(), cells.end(), 0);
  if (!fact.places.empty()) {
    const int seed = fromLevel(fact.places.front().corner());
    const Symbol symbol = tile(seed);
    cells = grow(seed, {&symbol, 1}, symbol == kGlass || symbol == kIce).cells;
  }
  const auto material = std::ranges::find(kMaterials, fact.verb, &Material::name);
  for (const int cell : cells) {
    if (fact.verb == kMeltVerb && tile(cell) == kIce) unmeltable_.add(cell);
    if (material != kMaterials.end() && tile(cell) == material->symbol) tiles_[cell] = kStone;
  }
  if (!fact.way) return;
  // The wall is carried on to the border, on the side that heat may not pass.
  const Area level = Area::between(inLevel(0), inLevel(cellCount() - 1));
  const Point from = fact.places.front().corner();
  const std::vector<int> own = grow(fromLevel(from), std::u32string{kStone, kMetal}, true).cells;
  for (Point at = from; level.contains(at); at = at + stepOf(*fact.way)) {
    if (!contains(own, fromLevel(at))) tiles_[fromLevel(at)] = kStone;
  }
}

void Board::orient(const Grid& tiles, Area bounds) {
  std::vector<std::tuple<int, std::u32string, unsigned>> images;
  for (orientation_ = 0; orientation_ < 8; ++orientation_) {
    area_ = (orientation_ & 4U) != 0 ? Area{0, 0, bounds.height, bounds.width} : bounds;
    std::u32string image;
    for (const Point point : area_.cells()) image += tiles.at(inLevel(point));
    images.emplace_back(area_.width, std::move(image), orientation_);
  }
  std::tie(area_.width, tiles_, orientation_) = std::ranges::min(images);
  area_.height = cellCount() / area_.width;
}

Point Board::inLevel(Point point) const {
  if ((orientation_ & 1U) != 0) point.x = area_.width - 1 - point.x;
  if ((orientation_ & 2U) != 0) point.y = area_.height - 1 - point.y;
  return (orientation_ & 4U) != 0 ? Point{point.y, point.x} : point;
}

int Board::fromLevel(Point point) const {
  if ((orientation_ & 4U) != 0) point = {point.y, point.x};
  if ((orientation_ & 1U) != 0) point.x = area_.width - 1 - point.x;
  if ((orientation_ & 2U) != 0) point.y = area_.height - 1 - point.y;
  return cellAt(point);
}

Placed Board::placedOf(Node node) const {
  Placed placed{inLevel(cellOf(node))};
  if (isPrism(node)) placed.aim = directionOf(inLevel(stepOf(aimOf(node))) - inLevel(Point{}));
  return placed;
}

Node Board::nodeOf(const Placed& placed) const {
  Node node = relayAt(fromLevel(placed.cell));
  while (placedOf(node) != placed) ++node;
  return node;
}

Nodes Board::allNodes() const {
  Nodes nodes;
  ground_.forEach([&](int cell) {
    for (int type = 0; type < (prisms_ > 0 ? kNodeTypes : 1); ++type) nodes.push_back(relayAt(cell) + type);
  });
  return nodes;
}

std::vector<int> Board::neighbours(int cell, bool cornersToo) const {
  std::vector<int> found;
  for (const Direction side : kDirections) {
    const Point next = pointOf(cell) + stepOf(side);
    if (area_.contains(next)) found.push_back(cellAt(next));
    const Point corner = next + stepOf(turnedRight(side));
    if (cornersToo && area_.contains(corner)) found.push_back(cellAt(corner));
  }
  return found;
}

int Board::standIn(int cell) const {
  return tile(cell) == kMetal || tile(cell) == kRiver ? obstacles_[bodies_[cell]].anchor : cell;
}

Obstacle Board::grow(int seed, std::u32string_view members, bool cornersToo) const {
  Obstacle obstacle{members.front(), {seed}};
  CellSet seen;
  seen.add(seed);
  Point sum;
  for (std::size_t next = 0; next < obstacle.cells.size(); ++next) {
    sum = sum + pointOf(obstacle.cells[next]);
    for (const int cell : neighbours(obstacle.cells[next], cornersToo)) {
      if (seen.has(cell) || !contains(members, tile(cell))) continue;
      seen.add(cell);
      obstacle.cells.push_back(cell);
    }
  }
  obstacle.anchor = std::ranges::min(obstacle.cells, {}, [&](int cell) {
    const Point away = pointOf(cell) * sizeOf(obstacle.cells) - sum;
    return 1LL * away.x * away.x + 1LL * away.y * away.y;
  });
  return obstacle;
}

std::vector<Obstacle> Board::stoneBodies() const {
  std::vector<Obstacle> all;
  CellSet seen;
  for (int cell = 0; cell < cellCount(); ++cell) {
    if (tile(cell) != kStone || seen.has(cell)) continue;
    for (const int part : all.emplace_back(grow(cell, {&kStone, 1}, true)).cells) seen.add(part);
  }
  return all;
}

void Board::findObstacles() {
  bodies_.assign(cellCount(), -1);
  walls_.assign(cellCount(), -1);
  const auto keep = [&](const Obstacle& obstacle, std::vector<int>& owners) {
    for (const int cell : obstacle.cells) owners[cell] = sizeOf(obstacles_);
    obstacles_.push_back(obstacle);
  };
  const Area inside{1, 1, area_.width - 2, area_.height - 2};
  CellSet walled;
  for (int cell = 0; cell < cellCount(); ++cell) {
    const Symbol symbol = tile(cell);
    if (bodies_[cell] < 0 && std::ranges::count(kMaterials, symbol, &Material::symbol) > 0)
      keep(grow(cell, {&symbol, 1}, symbol == kGlass || symbol == kIce), bodies_);
    if (walled.has(cell) || (symbol != kStone && symbol != kMetal)) continue;
    const Obstacle wall = grow(cell, std::u32string{kStone, kMetal}, true);
    for (const int part : wall.cells) walled.add(part);
    const auto isInside = [&](int part) { return inside.contains(pointOf(part)); };
    if (wall.cells.size() >= 3 && std::ranges::all_of(wall.cells, isInside)) keep(wall, walls_);
  }
}

}  // namespace parsmith::heat
