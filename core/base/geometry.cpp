#include "core/base/geometry.hpp"

#include <algorithm>
#include <cstdlib>

namespace parsmith {

Area Area::between(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

Area Area::around(const std::vector<Point>& cells) {
  if (cells.empty()) return {};
  Point low = cells.front();
  Point high = low;
  for (const Point cell : cells) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  return between(low, high);
}

Point Area::nearest(Point p) const {
  return {std::max(x, std::min(p.x, lastCell().x)), std::max(y, std::min(p.y, lastCell().y))};
}

Point Area::limitOffset(Point by, Area bounds) const {
  const Area corners{bounds.x, bounds.y, bounds.width - width + 1, bounds.height - height + 1};
  return corners.nearest(corner() + by) - corner();
}

std::vector<Point> Area::cells() const {
  std::vector<Point> all;
  for (int row = y; row < y + height; ++row) {
    for (int column = x; column < x + width; ++column) all.push_back({column, row});
  }
  return all;
}

Point stepOf(Direction direction) {
  constexpr std::array<Point, 4> kSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  return kSteps[static_cast<std::size_t>(direction)];
}

Direction directionOf(Point offset) {
  if (offset.x != 0) return offset.x > 0 ? Direction::Right : Direction::Left;
  return offset.y > 0 ? Direction::Down : Direction::Up;
}

std::string_view nameOf(Direction direction) {
  constexpr std::array<std::string_view, 4> kNames{"up", "right", "down", "left"};
  return kNames[static_cast<std::size_t>(direction)];
}

std::optional<Direction> directionNamed(std::string_view name) {
  for (const Direction direction : kDirections) {
    if (nameOf(direction) == name) return direction;
  }
  return std::nullopt;
}

std::vector<Point> cellsAfter(Point from, Point to) {
  std::vector<Point> cells;
  const Point whole = to - from;
  while (from != to) {
    const Point rest = to - from;
    const bool sideways = rest.x != 0 && std::abs(rest.x * whole.y) >= std::abs(rest.y * whole.x);
    cells.push_back(from = from + stepOf(directionOf(sideways ? Point{rest.x, 0} : Point{0, rest.y})));
  }
  return cells;
}

bool isConnected(const std::vector<Point>& cells) {
  if (cells.empty()) return true;
  std::vector<Point> apart(cells.begin() + 1, cells.end());
  std::vector<Point> todo{cells.front()};
  while (!todo.empty()) {
    const Point cell = todo.back();
    todo.pop_back();
    for (const Direction direction : kDirections) {
      const Point next = cell + stepOf(direction);
      if (std::erase(apart, next) > 0) todo.push_back(next);
    }
  }
  return apart.empty();
}

}  // namespace parsmith
