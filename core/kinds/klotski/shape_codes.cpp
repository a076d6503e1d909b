#include "core/kinds/klotski/shape_codes.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/base/lists.hpp"
#include "core/kinds/sliding/board.hpp"

namespace parsmith::klotski {
namespace {

// From a block's first cell to its last: small, wide and tall.
constexpr std::array<Point, 3> kSpans{{{0, 0}, {1, 0}, {0, 1}}};
using ReachOfLabel = std::map<Symbol, Point>;

// The cells are in reading order, so each that is left starts a block.
bool isMadeOf(std::vector<Point> cells, Point reach) {
  while (!cells.empty()) {
    const Point first = cells.front();
    if (std::erase(cells, first + reach) == 0) return false;
    std::erase(cells, first);
  }
  return true;
}

// Fewer cells than this are likelier one block and a slip of the finger.
bool isSeveralBlocks(const std::vector<Point>& cells) { return cells.size() >= 4 && !isConnected(cells); }

// Empty unless the labels can have different shapes in just one way.
ReachOfLabel shapeForEach(const Grid& pieces, const std::u32string& labels) {
  std::vector<ReachOfLabel> ways;
  std::array<std::size_t, 3> order{0, 1, 2};
  for (bool more = labels.size() <= order.size(); more; more = std::ranges::next_permutation(order).found) {
    ReachOfLabel way;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (isMadeOf(pieces.cellsOf(labels[i]), kSpans[order[i]])) way[labels[i]] = kSpans[order[i]];
    }
    if (way.size() == labels.size()) addOnce(ways, way);
  }
  return ways.size() == 1 ? ways.front() : ReachOfLabel();
}

// Where only the small blocks share a character, as the soldiers of Huarong Dao do.
ReachOfLabel soldiersAmong(const Grid& pieces, const std::u32string& labels) {
  ReachOfLabel found;
  for (const Symbol label : labels) {
    const auto cells = pieces.cellsOf(label);
    if (!isSeveralBlocks(cells)) continue;
    if (isMadeOf(cells, kSpans[1]) || isMadeOf(cells, kSpans[2])) return {};
    found[label] = kSpans[0];
  }
  return found.size() == 1 ? found : ReachOfLabel();
}

}  // namespace

void partByShape(Reading& reading) {
  const Grid typed = reading.level.layer(sliding::kPieces);
  std::u32string labels = typed.symbols();
  std::erase(labels, sliding::kHero);
  if (std::ranges::none_of(labels, [&](Symbol label) { return isSeveralBlocks(typed.cellsOf(label)); }))
    return;
  const ReachOfLabel reaches =
      labels.size() <= kSpans.size() ? shapeForEach(typed, labels) : soldiersAmong(typed, labels);
  if (reaches.empty()) return;
  Grid& pieces = reading.level.editLayer(sliding::kPieces);
  Symbol fresh = sliding::kHero;
  std::vector<Point> done;
  for (const Point cell : Area{0, 0, typed.width(), typed.height()}.cells()) {
    if (!reaches.contains(typed.at(cell)) || contains(done, cell)) continue;
    do {
      ++fresh;
    } while (typed.has(fresh));
    done.push_back(cell + reaches.at(typed.at(cell)));
    pieces.set(cell, fresh);
    pieces.set(done.back(), fresh);
  }
  reading.assumptions.push_back(
      {"Blocks of one shape share a character, so each is given a letter of its own."});
}

}  // namespace parsmith::klotski
