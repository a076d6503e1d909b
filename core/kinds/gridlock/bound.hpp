#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/kinds/gridlock/lanes.hpp"
#include "core/search/lower_bound.hpp"
#include "core/search/position_map.hpp"

// A pattern database: the exact moves to a win with only some bodies on the board. Each other body in the
// hero's way adds one. The pattern starts as the hero, and takes in whatever blocks its own solution, until
// it has too many positions.
namespace parsmith::gridlock {

using Pattern = std::bitset<sliding::kMostBlocks>;

// The first body outside the pattern that these moves of the pattern run into. One that can simply step out
// of the hero's way does not count.
template <class Cells>
std::optional<std::size_t> firstInTheWay(const std::vector<Lane<Cells>>& lanes, const Pattern& pattern,
                                         const MovePath& moves);

// A body outside the pattern, and for each place of the hero, a bit for each of its own that is in the way
// home.
struct Crossing {
  std::size_t body = 0;
  std::array<std::uint16_t, kLargestSide> inTheWay{};
};
template <class Cells>
std::vector<Crossing> crossingsOf(const std::vector<Lane<Cells>>& lanes, const Pattern& pattern, int home);

// By position, with LowerBound::kDead where there is no way.
std::vector<int> movesToWin(const PositionMap& map);

template <class Traffic>
LowerBound boundByPattern(const Traffic& traffic, BoundSize size, Budget& budget) {
  using State = Traffic::State;
  struct Database {
    Pattern pattern;
    StateSet<State> states;
    std::vector<int> moves;
  };
  std::shared_ptr<Database> database;
  for (Pattern pattern = 1;;) {
    auto larger = std::make_shared<Database>(Database{pattern});
    const PositionMap map = mapPositionsOf(
        traffic.relaxed(pattern), size == BoundSize::Small ? 5'000 : 200'000, budget, larger->states);
    if (!map.whole) break;
    larger->moves = movesToWin(map);
    database = std::move(larger);
    const auto blocker = map.wins.empty()
                             ? std::nullopt
                             : firstInTheWay(traffic.lanes(), pattern, map.pathTo(map.wins.front()));
    if (!blocker) break;
    pattern.set(*blocker);
  }
  if (!database) return {};
  auto crossings = crossingsOf(traffic.lanes(), database->pattern, traffic.home());
  // Without tiles, a win is in reach from every position or from none.
  const int most = traffic.isReversible()
                       ? std::ranges::max(database->moves) + static_cast<int>(crossings.size())
                       : LowerBound::kDead;
  const auto movesFrom = [database, mask = Traffic::maskOf(database->pattern),
                          crossings = std::move(crossings)](const State& state) {
    int moves = database->moves[database->states.find(state & mask).value()];
    const int hero = Traffic::placeOf(state, 0);
    for (const Crossing& crossing : crossings)
      moves += crossing.inTheWay[hero] >> Traffic::placeOf(state, crossing.body) & 1;
    return moves;
  };
  return {LowerBound::over<State>(movesFrom), most, 4,
          database->states.bytes() + database->moves.size() * sizeof(int)};
}

}  // namespace parsmith::gridlock
