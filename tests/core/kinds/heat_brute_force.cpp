#include "tests/core/kinds/heat_brute_force.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/base/lists.hpp"

namespace parsmith::test {
namespace {

bool blocksHeat(Symbol tile) { return tile == U'#' || tile == U'm' || tile == U'r'; }

std::vector<Point> bodyOf(const Grid& tiles, Point seed) {
  std::vector<Point> body{seed};
  for (std::size_t i = 0; i < body.size(); ++i) {
    for (const Direction side : kDirections) {
      if (tiles.at(body[i] + stepOf(side)) == tiles.at(seed)) addOnce(body, body[i] + stepOf(side));
    }
  }
  return body;
}

}  // namespace

PlainHeat::PlainHeat(const Level& level, const std::string& off)
    : tiles_(level.layer("tiles")),
      area_(level.bounds()),
      radius_(level.fieldOr("radius", 4)),
      prisms_(off == "prism" ? 0 : level.fieldOr("prisms", 0)),
      ground_(tiles_.cellsOf(kEmpty)),
      melts_(off != "melt"),
      shines_(off != "shine") {
  if (melts_ && shines_ && !off.empty()) tiles_.replace(off.front(), U'#');
}

// A cell is met if its centre is nearer to the line than its farthest corner is, and touched at a corner if
// it is just as near.
int PlainHeat::tier(const Grid& tiles, const HeatNode& from, Point to) const {
  const Point way = to - from.cell;
  const int steps = std::abs(way.x) + std::abs(way.y);
  if (steps == 0 || (from.aim != Point{} && from.aim * steps != way)) return 0;
  const int range = from.aim == Point{} ? radius_ : 2 * radius_;
  const int square = 9 * (way.x * way.x + way.y * way.y);
  int tier = static_cast<int>(
      std::ranges::count_if(std::array{1, 4, 9}, [&](int part) { return square <= part * range * range; }));
  if (tier == 0) return 0;
  const Point slant{way.x > 0 ? 1 : -1, way.y > 0 ? -1 : 1};
  for (const Point cell : Area::between(from.cell, to).cells()) {
    const auto aside = [&](Point p) {
      return 2 * ((p.x - from.cell.x) * way.y - (p.y - from.cell.y) * way.x);
    };
    if (cell == from.cell || cell == to) continue;
    if (std::abs(aside(cell)) < steps) {
      if (blocksHeat(tiles.at(cell)) || (!shines_ && tiles.at(cell) == U'i')) return 0;
      if (tiles.at(cell) == U'i') --tier;
    } else if (std::abs(aside(cell)) == steps && aside(cell + slant) == -aside(cell) &&
               blocksHeat(tiles.at(cell)) && blocksHeat(tiles.at(cell + slant))) {
      return 0;
    }
  }
  return tier;
}

bool PlainHeat::shine(World& world, const HeatNode& from, Point to) const {
  const int heat = tier(world.tiles, from, to);
  const Symbol tile = world.tiles.at(to);
  if (heat <= 0) return false;
  if (tile == U'C' || (heat == 3 && ((tile == U'i' && melts_) || tile == U'r'))) {
    for (const Point cell : tile == U'r' ? bodyOf(world.tiles, to) : std::vector{to})
      world.tiles.set(cell, U'g');
    return true;
  }
  std::vector<Point> woken{to};
  for (const Point cell : tile == U'm' ? bodyOf(world.tiles, to) : std::vector<Point>()) {
    for (const Direction side : kDirections) woken.push_back(cell + stepOf(side));
  }
  return std::erase_if(world.asleep, [&](const HeatNode& node) {
           if (contains(woken, node.cell)) world.awake.push_back(node);
           return contains(woken, node.cell);
         }) > 0;
}

bool PlainHeat::wins(const std::vector<HeatNode>& nodes) const {
  World world{tiles_, nodes, {{tiles_.cellsOf(U'S').front()}}};
  std::vector<Point> targets = area_.cells();
  std::erase_if(targets, [&](Point cell) {
    return !contains(std::u32string_view(U"Cirm"), tiles_.at(cell)) &&
           std::ranges::count(nodes, cell, &HeatNode::cell) == 0;
  });
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t i = 0; i < world.awake.size(); ++i) {
      for (const Point cell : targets) changed = shine(world, HeatNode(world.awake[i]), cell) || changed;
    }
  }
  return !world.tiles.has(U'C');
}

void PlainHeat::extend(std::vector<HeatNode>& nodes, std::size_t next, int prisms,
                       std::vector<int>& counts) const {
  if (wins(nodes)) {
    bool spare = false;
    for (int i = 0; i < sizeOf(nodes) && !spare; ++i) {
      auto fewer = nodes;
      fewer.erase(fewer.begin() + i);
      spare = wins(fewer);
    }
    counts[nodes.size()] += spare ? 0 : 1;
    return;
  }
  for (std::size_t i = next; i < ground_.size() && nodes.size() + 1 < counts.size(); ++i) {
    for (const Point aim : {Point{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      if (aim != Point{} && prisms == 0) break;
      nodes.push_back({ground_[i], aim});
      extend(nodes, i + 1, prisms - (aim != Point{} ? 1 : 0), counts);
      nodes.pop_back();
    }
  }
}

std::vector<int> PlainHeat::countSolutions(int most) const {
  std::vector<int> counts(most + 1);
  std::vector<HeatNode> nodes;
  extend(nodes, 0, prisms_, counts);
  return counts;
}

}  // namespace parsmith::test
