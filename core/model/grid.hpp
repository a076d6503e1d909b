#pragma once

#include <string>
#include <vector>

#include "core/base/geometry.hpp"

namespace parsmith {

using Symbol = char32_t;
inline constexpr Symbol kEmpty = U'.';

// One layer of a board, a character a cell. Rows keep the lengths that they were typed with, so
// that a broken board can be reported, drawn and saved as it is.
class Grid {
 public:
  Grid() = default;
  explicit Grid(const std::vector<std::string>& rows);
  static Grid blank(int width, int height);

  // The length of the longest row.
  int width() const;
  int height() const { return static_cast<int>(rows_.size()); }
  const std::vector<std::u32string>& rows() const { return rows_; }

  // Cells beyond the rows are empty.
  Symbol at(Point cell) const;
  // The cell must be within the rows.
  void set(Point cell, Symbol symbol);
  void replace(Symbol from, Symbol to);
  // Pads or cuts at the right and the bottom.
  void resize(int width, int height);

  // Row by row.
  std::vector<Point> cellsOf(Symbol symbol) const;
  bool has(Symbol symbol) const;
  // Every symbol but the empty one, in character order.
  std::u32string symbols() const;

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  std::vector<std::u32string> rows_;
};

}  // namespace parsmith
