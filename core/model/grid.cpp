#include "core/model/grid.hpp"

#include <algorithm>

#include "core/base/bit_set.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {

Grid::Grid(const std::vector<std::string>& rows) {
  for (const std::string& row : rows) rows_.push_back(fromUtf8(row));
}

Grid Grid::blank(int width, int height) {
  Grid grid;
  grid.resize(width, height);
  return grid;
}

int Grid::width() const {
  int longest = 0;
  for (const auto& row : rows_) longest = std::max(longest, sizeOf(row));
  return longest;
}

Symbol Grid::at(Point cell) const {
  const bool inside = cell.y >= 0 && cell.y < height() && cell.x >= 0 && cell.x < sizeOf(rows_[cell.y]);
  return inside ? rows_[cell.y][cell.x] : kEmpty;
}

void Grid::set(Point cell, Symbol symbol) { rows_.at(cell.y).at(cell.x) = symbol; }

void Grid::replace(Symbol from, Symbol to) {
  for (auto& row : rows_) std::ranges::replace(row, from, to);
}

void Grid::resize(int width, int height) {
  rows_.resize(height);
  for (auto& row : rows_) row.resize(width, kEmpty);
}

std::vector<Point> Grid::cellsOf(Symbol symbol) const {
  std::vector<Point> cells;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < sizeOf(rows_[y]); ++x) {
      if (rows_[y][x] != symbol) continue;
      // Most blocks then need only one allocation.
      if (cells.empty()) cells.reserve(4);
      cells.push_back({x, y});
    }
  }
  return cells;
}

bool Grid::has(Symbol symbol) const {
  return std::ranges::any_of(rows_, [symbol](const auto& row) { return contains(row, symbol); });
}

std::u32string Grid::symbols() const {
  // Nearly all are ASCII, and a set of those sorts itself.
  BitSet<2> ascii;
  std::u32string others;
  for (const auto& row : rows_) {
    for (const Symbol symbol : row) {
      if (symbol < 128) {
        ascii.add(static_cast<int>(symbol));
      } else {
        addOnce(others, symbol);
      }
    }
  }
  ascii.remove(kEmpty);
  std::ranges::sort(others);
  std::u32string found;
  found.reserve(ascii.size() + others.size());
  ascii.forEach([&](int symbol) { found += static_cast<Symbol>(symbol); });
  found += others;
  return found;
}

}  // namespace parsmith
