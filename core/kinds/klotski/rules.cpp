#include "core/kinds/klotski/rules.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kinds/klotski/encodings.hpp"
#include "core/kinds/klotski/families.hpp"
#include "core/kinds/klotski/shuffling.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/search/breadth_first.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

template <class Encoding, class Cells>
std::unique_ptr<MoveSearch> searchIn(const Board<Cells>& board, std::vector<Family<Cells>> families) {
  return std::make_unique<BreadthFirst<Shuffling<Encoding>>>(Shuffling<Encoding>(board, std::move(families)));
}

template <class Cells>
bool canGetHome(const Board<Cells>& board, std::size_t body, std::string_view off, Cells solid) {
  const Family<Cells> block(board, body, off);
  const int start = firstCell(board.bodies[body].cells);
  bool arrives = start == block.goal;
  const Cells open = block.fitting(~solid | board.bodies[body].cells) & ~onlyCell<Cells>(start);
  block.forEachReached(start, block.waysFrom(start, open), open,
                       [&](int, int place, Cells) { arrives = arrives || place == block.goal; });
  return arrives;
}

// As in the 15-puzzle. With one gap, each step swaps it with a block and takes it to a cell of the other
// colour on a chessboard. So the swaps that are needed must be even just if the gap ends on its own colour.
template <class Cells>
bool hasWrongParity(const Board<Cells>& board, Cells covered) {
  const Cells floor = board.cellsIn({0, 0, board.width, board.height}) & ~board.walls;
  if (cellCount(floor) != sizeOf(board.bodies) + 1 || cellCount(covered) != sizeOf(board.bodies))
    return false;
  std::vector<int> homeOf(kMostCells<Cells>);
  std::iota(homeOf.begin(), homeOf.end(), 0);
  Cells lastGap = floor;
  for (std::size_t body = 0; body < board.bodies.size(); ++body) {
    if (board.goalOf(body) == 0) return false;
    homeOf[firstCell(board.bodies[body].cells)] = firstCell(board.goalOf(body));
    lastGap ^= board.goalOf(body);
  }
  const int gap = firstCell(floor ^ covered);
  homeOf[gap] = firstCell(lastGap);
  const Point apart = board.pointOf(gap) - board.pointOf(homeOf[gap]);
  int swaps = 0;
  for (int cell = 0; cell < sizeOf(homeOf); ++cell) {
    for (; homeOf[cell] != cell; ++swaps) std::swap(homeOf[cell], homeOf[homeOf[cell]]);
  }
  return (swaps + apart.x + apart.y) % 2 != 0;
}

}  // namespace

template <class Cells>
std::unique_ptr<MoveSearch> makeSearch(const Board<Cells>& board, std::string_view off) {
  auto families = familiesOf(board, off);
  if constexpr (kIsWide<Cells>) {
    return board.bodies.size() <= 4 * kPlacesPerWord ? searchIn<PlaceList<4>>(board, std::move(families))
                                                     : searchIn<PlaceList<11>>(board, std::move(families));
  } else {
    const std::size_t planeWords =
        planeWordsFor(families.size(), static_cast<std::size_t>(board.width) * board.height);
    const std::size_t blockListWords = blockListWordsFor(families.size(), board.bodies.size());
    if (planeWords == 1) return searchIn<Planes<1>>(board, std::move(families));
    if (planeWords == 2) return searchIn<Planes<2>>(board, std::move(families));
    if (blockListWords <= 2) return searchIn<BlockList<2>>(board, std::move(families));
    if (blockListWords == 3) return searchIn<BlockList<3>>(board, std::move(families));
    return searchIn<Planes<kMostPlanes>>(board, std::move(families));
  }
}

template <class Cells>
std::string findObstacle(const Board<Cells>& board, std::string_view off) {
  Cells solid = board.walls;
  Cells covered = 0;
  for (const Body<Cells>& body : board.bodies) {
    covered |= body.cells;
    if (body.uses(off)) solid |= body.cells;
  }
  if (cellCount(board.plates) > cellCount(covered)) return "There are more plates than the blocks can cover.";
  for (std::size_t body = 0; body < board.bodies.size(); ++body) {
    if (board.goalOf(body) == 0 || canGetHome(board, body, off, solid)) continue;
    return fmt::format("Walls keep {} from {} goal, even with every other block gone.",
                       blockName(board.bodies[body].labels.front()), body == 0 ? "the" : "its");
  }
  return hasWrongParity(board, covered) ? "Half of all the ways to lay out these blocks cannot be solved, "
                                          "and this is one. Swap any two blocks."
                                        : "";
}

template std::unique_ptr<MoveSearch> makeSearch(const Board<SmallCells>&, std::string_view);
template std::string findObstacle(const Board<SmallCells>&, std::string_view);
template std::unique_ptr<MoveSearch> makeSearch(const Board<WideCells>&, std::string_view);
template std::string findObstacle(const Board<WideCells>&, std::string_view);

}  // namespace parsmith::klotski
