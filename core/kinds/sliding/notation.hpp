#pragma once

#include <optional>
#include <string>

#include "core/kind/notation.hpp"

namespace parsmith::sliding {

// A typed grid of blocks, before it is known which is the hero.
class TypedBlocks {
 public:
  explicit TypedBlocks(const Grid& typed);

  // With dots for empty cells and capitals for labels. X may yet be walls.
  const Grid& grid() const { return grid_; }
  // Without X, walls, plates and ice.
  std::u32string labels() const;
  // Its bounds, if its cells fill a rectangle.
  std::optional<Area> rectangleOf(Symbol label) const;
  // X is written as the Rush Hour database writes a wall.
  bool writesWallsAsX() const { return wallsAsX_; }
  // The side on which a frame of walls was open.
  std::optional<Direction> opening() const { return opening_; }

  // These two take and give cells of the grid as it was typed, with its frame.
  std::optional<Symbol> labelAt(std::optional<Point> cell) const;
  std::optional<Point> cellOf(Symbol label) const;

  Reading readAs(const KindPtr& kind, Symbol hero, const Marks& marks) const;

 private:
  Point origin() const { return framed_ ? Point{1, 1} : Point{}; }
  void takeOffFrame();
  void findEmptyCells();
  void foldCase();

  Grid grid_;
  bool framed_ = false;
  bool wallsAsX_ = false;
  std::optional<Direction> opening_;
};

// The word in rows of this width, if it has only characters that such boards are written with.
std::optional<Grid> foldedWord(std::string_view word, int width);
// The side of the square board that has this many cells, or 0.
int sideOfSquare(int cells, int largest);

}  // namespace parsmith::sliding
