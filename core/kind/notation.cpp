#include "core/kind/notation.hpp"

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"

namespace parsmith {

Symbol Notation::turned(Symbol symbol, const Turning& turning) const {
  const std::size_t way = kTypedArrows.find(symbol);
  return way == std::u32string_view::npos ? symbol : kTypedArrows[static_cast<int>(turning.at(way))];
}

Symbol lowerCased(Symbol symbol) { return symbol >= U'A' && symbol <= U'Z' ? symbol - U'A' + U'a' : symbol; }

Symbol upperCased(Symbol symbol) { return symbol >= U'a' && symbol <= U'z' ? symbol - U'a' + U'A' : symbol; }

Grid withDots(Grid grid, std::u32string_view emptyMarks) {
  for (const Symbol mark : emptyMarks) {
    if (!grid.has(kEmpty)) grid.replace(mark, kEmpty);
  }
  return grid;
}

Symbol plainArrow(Symbol symbol) {
  for (const std::u32string_view arrows : {U"↑→↓←", U"▲▶▼◀", U"⬆➡⬇⬅"}) {
    if (contains(arrows, symbol)) return kTypedArrows[arrows.find(symbol)];
  }
  return symbol;
}

int countOf(const Grid& grid, std::u32string_view symbols) {
  int count = 0;
  for (const auto& row : grid.rows())
    count += std::ranges::count_if(row, [&](Symbol symbol) { return contains(symbols, symbol); });
  return count;
}

int filledCount(const Grid& grid) {
  int count = 0;
  for (const auto& row : grid.rows()) count += sizeOf(row) - std::ranges::count(row, kEmpty);
  return count;
}

Point commonSize(const Grid& grid) {
  std::map<int, int> rowsOfWidth;
  std::pair<int, int> best;
  for (const auto& row : grid.rows()) best = std::max(best, {++rowsOfWidth[sizeOf(row)], sizeOf(row)});
  return {best.second, grid.height()};
}

}  // namespace parsmith
