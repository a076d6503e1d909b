#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/model/reshape.hpp"
#include "core/model/scene.hpp"

namespace parsmith::cube {

inline constexpr int kSmallest = 2;
inline constexpr int kLargest = 8;

// One side of one tile, as it lies in the net.
struct Edge {
  int tile = 0;
  Direction side = Direction::Up;
  friend bool operator==(Edge, Edge) = default;
};

// For each tile, a bit for each side that carries a trace: 1 up, 2 right, 4 down, 8 left.
using Pattern = std::vector<std::uint8_t>;
inline std::uint8_t bitOf(Direction side) { return 1U << static_cast<unsigned>(side); }
inline bool carries(const Pattern& pattern, Edge edge) {
  return (pattern[edge.tile] & bitOf(edge.side)) != 0;
}

// Where one small cube sits. Its ports are its tiles' edges, four to a tile, numbered alike in
// every place with as many tiles.
struct Place {
  std::vector<Edge> ports;
  int tileCount() const { return static_cast<int>(ports.size() / 4); }
};

// A way to turn or mirror the whole cube: where it takes each edge.
using Mapping = std::vector<std::array<Edge, 4>>;

// The tiles of a cube, and how they meet. All of it is derived by rolling the net's sides over
// their hinges in whole-number space. Tiles are numbered side by side, row by row.
class Surface {
 public:
  static const Surface& ofSize(int size);

  int size() const { return size_; }
  int tileCount() const { return static_cast<int>(cells_.size()); }
  // Top, Left, Front, Right, Back, Bottom.
  const std::vector<Sheet::Panel>& sides() const { return sides_; }
  int sideOf(int tile) const { return tile / (size_ * size_); }
  Point cellOf(int tile) const { return cells_[tile]; }
  // -1 off the net.
  int tileAt(Point cell) const;
  // "Top, row 2, column 1".
  std::string nameOf(int tile) const;

  // Whether going that way on a side goes up one of the cube's three axes, or down it.
  bool runsForwards(int side, Direction way) const { return forwards_[side][static_cast<std::size_t>(way)]; }

  // The edge that meets this one.
  Edge across(Edge edge) const { return across_[edge.tile][static_cast<std::size_t>(edge.side)]; }
  // Whether the two that meet here lie apart in the net.
  bool isCut(Edge edge) const { return tileAt(cellOf(edge.tile) + stepOf(edge.side)) < 0; }

  const std::vector<Place>& places() const { return places_; }
  int placeOf(int tile) const { return placeOf_[tile]; }
  // Where one turn to the right, in its place, takes each port of a piece with that many tiles.
  const std::vector<int>& twist(int tileCount) const { return twists_[tileCount - 1]; }

  // The 24 turns of the whole cube, and what the editor's buttons do to it.
  const std::vector<Mapping>& turns() const { return turns_; }
  const Mapping& mappingOf(Symmetry symmetry) const {
    return symmetries_[static_cast<std::size_t>(symmetry)];
  }

 private:
  explicit Surface(int size);

  int size_;
  std::vector<Sheet::Panel> sides_;
  std::vector<Point> cells_;
  std::array<std::array<bool, 4>, 6> forwards_{};
  Mapping across_;
  std::vector<Place> places_;
  std::vector<int> placeOf_;
  std::array<std::vector<int>, 3> twists_;
  std::vector<Mapping> turns_;
  std::vector<Mapping> symmetries_;
};

Pattern mapped(const Pattern& pattern, const Mapping& mapping);

}  // namespace parsmith::cube
