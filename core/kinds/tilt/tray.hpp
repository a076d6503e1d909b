#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/kinds/tilt/features.hpp"

namespace parsmith::tilt {

using CellSet = BitSet<3>;

// A marble or a stone.
struct Body {
  std::uint8_t cell = 0;
  Hue hue = kNoHue;
  // It cannot drop before those with a lower one. 0 is none.
  std::uint8_t number = 0;

  bool isStone() const { return hue == kNoHue; }
};

// How play has changed the tiles and features.
struct Wear {
  // These are plain floor now.
  CellSet cleared;
  // Cracks that are pits.
  CellSet broken;
};

// All that changes in a game.
struct Layout {
  // In the order of their cells.
  std::vector<Body> bodies;
  Wear wear;
  // The moves so far, as far as blinking walls and the bar can tell them apart.
  int phase = 0;

  bool hasMarbles() const;
};

// The fixed part of a valid level, with the cells numbered row by row.
class Tray {
 public:
  struct Cell {
    Symbol tile = kEmpty;
    // That of its tile, or its feature on the floor.
    Element element = Element::None;
    // The feature's. For a portal it is its partner's cell, and for a conveyor its Direction.
    int value = 0;
    bool hasPlug = false;
    bool hasIce = false;
    bool isBesideMagnet = false;
    // By Direction: where a step from here lands, or -1 if the tiles rule it out; and whether it crosses an
    // edge.
    std::array<int, 4> next{};
    std::array<bool, 4> wraps{};
  };

  explicit Tray(const Level& level);

  int cellCount() const { return static_cast<int>(cells_.size()); }
  int width() const { return width_; }
  Point pointOf(int cell) const { return {cell % width_, cell / width_}; }
  int cellAt(Point point) const { return point.y * width_ + point.x; }
  const Cell& operator[](int cell) const { return cells_[cell]; }
  Symbol tile(int cell) const { return cells_[cell].tile; }
  int next(int cell, Direction way) const { return cells_[cell].next[static_cast<int>(way)]; }

  const Layout& start() const { return start_; }
  const std::vector<Feature>& features() const { return features_; }
  const Edges& edges() const { return edges_; }
  // Those of `require` that have a place.
  const Names& requiredFacts() const { return requiredFacts_; }
  bool hasStones() const { return hasStones_; }
  // It has only tiles and marbles.
  bool isPlain() const { return features_.empty() && !hasStones_ && !edges_.wraps() && !edges_.barred; }

  int phaseAfter(int phase) const { return (phase + 1) % phases_; }
  bool bars(Direction way, int phase) const {
    return edges_.barred && turnedRight(*edges_.barred, phase) == way;
  }
  // The hatches and blinking walls that a tilt from here can enter.
  CellSet openIn(const Layout& layout) const;

 private:
  void addFeature(const Feature& feature);
  void linkCells(const Level& level);

  int width_;
  std::vector<Feature> features_;
  Edges edges_;
  std::vector<Cell> cells_;
  Layout start_;
  Names requiredFacts_;
  bool hasStones_ = false;
  int phases_ = edges_.barred ? 4 : 1;
};

}  // namespace parsmith::tilt
