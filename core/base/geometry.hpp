#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace parsmith {

// A cell, or an offset between cells. x runs right and y down.
struct Point {
  int x = 0;
  int y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

// A rectangle of whole cells.
struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static Area between(Point a, Point b);
  static Area around(const std::vector<Point>& cells);

  Point corner() const { return {x, y}; }
  Point lastCell() const { return {x + width - 1, y + height - 1}; }
  bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < x + width && p.y < y + height; }
  Area movedBy(Point by) const { return {x + by.x, y + by.y, width, height}; }
  // The cell of this area that is closest to `p`.
  Point nearest(Point p) const;
  // The offset closest to `by` that keeps this area inside `bounds`.
  Point limitOffset(Point by, Area bounds) const;
  // Row by row.
  std::vector<Point> cells() const;

  friend bool operator==(Area, Area) = default;
};

enum class Direction : std::uint8_t { Up, Right, Down, Left };
inline constexpr std::array kDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

Point stepOf(Direction direction);
// The direction of an offset that lies along one axis.
Direction directionOf(Point offset);
std::string_view nameOf(Direction direction);
std::optional<Direction> directionNamed(std::string_view name);
inline Direction turnedRight(Direction direction, int quarters = 1) {
  return kDirections[(static_cast<int>(direction) + quarters % 4 + 4) % 4];
}
inline bool isSideways(Direction direction) {
  return direction == Direction::Left || direction == Direction::Right;
}

// The cells after `from`, up to `to`. A fast pointer skips cells, so the gap is walked, side to side.
std::vector<Point> cellsAfter(Point from, Point to);

// Whether the cells are joined by their sides.
bool isConnected(const std::vector<Point>& cells);

}  // namespace parsmith
