#include "core/kinds/klotski/rules.hpp"

#include <bit>
#include <utility>
#include <vector>

#include "core/kinds/klotski/encodings.hpp"
#include "core/kinds/klotski/families.hpp"
#include "core/kinds/klotski/shuffling.hpp"
#include "core/search/breadth_first.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

template <class Encoding>
std::unique_ptr<MoveSearch> searchIn(const Board& board, std::vector<Family> families) {
  return std::make_unique<BreadthFirst<Shuffling<Encoding>>>(Shuffling<Encoding>(board, std::move(families)));
}

}  // namespace

std::unique_ptr<MoveSearch> makeSearch(const Board& board, std::string_view off) {
  auto families = familiesOf(board, off);
  const std::size_t planeWords =
      planeWordsFor(families.size(), static_cast<std::size_t>(board.width) * board.height);
  const std::size_t blockListWords = blockListWordsFor(families.size(), board.bodies.size());
  if (planeWords == 1) return searchIn<Planes<1>>(board, std::move(families));
  if (planeWords == 2) return searchIn<Planes<2>>(board, std::move(families));
  if (blockListWords <= 2) return searchIn<BlockList<2>>(board, std::move(families));
  if (blockListWords == 3) return searchIn<BlockList<3>>(board, std::move(families));
  return searchIn<Planes<kMostPlanes>>(board, std::move(families));
}

std::string findObstacle(const Board& board, std::string_view off) {
  Cells solid = board.walls;
  Cells covered = 0;
  for (const Body& body : board.bodies) {
    covered |= body.cells;
    if (body.uses(off) && &body != &board.bodies.front()) solid |= body.cells;
  }
  if (std::popcount(board.plates) > std::popcount(covered))
    return "There are more plates than the blocks can cover.";
  const int start = firstCell(board.bodies.front().cells);
  bool arrives = start == firstCell(board.goal);
  const Family hero(board, 0, off);
  const Cells open = hero.fitting(~solid) & ~(Cells{1} << start);
  hero.forEachReached(start, hero.waysFrom(start, open), open,
                      [&](int, int place, Cells) { arrives = arrives || place == firstCell(board.goal); });
  return arrives ? "" : "Walls keep the hero from the goal, even with every other block gone.";
}

}  // namespace parsmith::klotski
