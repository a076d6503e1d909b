#include "core/kinds/gridlock/rules.hpp"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/gridlock/lanes.hpp"
#include "core/kinds/gridlock/traffic.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/search/breadth_first.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

// The cells that no move may newly cover.
template <class Cells>
Cells barredBy(const Board<Cells>& board, std::string_view off) {
  if (off == kIceMechanic) return board.ice;
  return off == kLockMechanic ? board.lockCells() : 0;
}

template <std::size_t StateWords, std::size_t PlaceWords, class Cells>
std::unique_ptr<MoveSearch> searchIn(const Board<Cells>& board, std::vector<Lane<Cells>> lanes,
                                     Cells barred) {
  using Sized = Traffic<Cells, StateWords, PlaceWords>;
  return std::make_unique<BreadthFirst<Sized>>(Sized(board, std::move(lanes), barred));
}

// All that a body could cover if only `solid` were in its way.
template <class Cells>
Cells reachOf(const Board<Cells>& board, const Body<Cells>& body, Cells solid) {
  Cells reach = 0;
  for (const Cells& cells : laneOf(board, body, solid).cells) reach |= cells;
  return reach;
}

// A block that slides along the hero's own lane can be pushed ahead of it, but never passed.
template <class Cells>
std::string findBlockAhead(const Board<Cells>& board) {
  const Body<Cells>& hero = board.bodies.front();
  if (hero.labels.size() > 1) return {};
  const Cells home = board.cellsIn(board.boxOf(hero.cells | board.goal));
  for (const Body<Cells>& body : board.bodies) {
    if (&body == &hero || body.lengthwise != hero.lengthwise || (body.cells & home) == 0) continue;
    return fmt::format("{} lies in the hero's lane and slides the same way, so it can never get out of it.",
                       capitalised(blockName(body.labels.front())));
  }
  return {};
}

}  // namespace

template <class Cells>
std::unique_ptr<MoveSearch> makeSearch(const Board<Cells>& board, std::string_view off) {
  std::vector<Lane<Cells>> lanes = lanesOf(board, off);
  const Cells barred = barredBy(board, off);
  const unsigned places = firstBitsOf(lanes).back();
  if constexpr (kIsWide<Cells>) {
    const bool isFew = lanes.size() <= 2 * kBodiesPerWord<Cells> && places <= 256;
    return isFew ? searchIn<2, 4>(board, std::move(lanes), barred)
                 : searchIn<5, 16>(board, std::move(lanes), barred);
  } else {
    // The bodies of one row or column have at most ten places between them, so three words hold all.
    const bool isMany = lanes.size() > kBodiesPerWord<Cells>;
    if (isMany && places <= 128) return searchIn<2, 2>(board, std::move(lanes), barred);
    if (isMany) return searchIn<2, 3>(board, std::move(lanes), barred);
    if (places <= 64) return searchIn<1, 1>(board, std::move(lanes), barred);
    if (places <= 128) return searchIn<1, 2>(board, std::move(lanes), barred);
    return searchIn<1, 3>(board, std::move(lanes), barred);
  }
}

template <class Cells>
std::string findObstacle(const Board<Cells>& board, std::string_view off) {
  if (board.goal == 0) return "A block chained to the hero reaches the side first.";
  Cells solid = board.barriers();
  for (const Body<Cells>& body : board.bodies) {
    if (body.uses(off)) solid |= body.cells;
  }
  Cells coverable = 0;
  for (const Body<Cells>& body : board.bodies) {
    const Cells reach = body.uses(off) ? body.cells : reachOf(board, body, solid);
    if (&body == &board.bodies.front() && (board.goal & ~reach) != 0)
      return "Something that never moves stands between the hero and the exit.";
    coverable |= reach;
  }
  if (const Cells bare = board.plates & ~coverable; bare != 0) {
    return fmt::format("No block can reach the plate at {}.", placeName(board.pointOf(firstCell(bare))));
  }
  return findBlockAhead(board);
}

template std::unique_ptr<MoveSearch> makeSearch(const Board<SmallCells>&, std::string_view);
template std::string findObstacle(const Board<SmallCells>&, std::string_view);
template std::unique_ptr<MoveSearch> makeSearch(const Board<WideCells>&, std::string_view);
template std::string findObstacle(const Board<WideCells>&, std::string_view);

}  // namespace parsmith::gridlock
