// A bound that tells too many moves would be a false proof, so each is held against the true distance of
// every position.
#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/gridlock/traffic.hpp"
#include "core/kinds/klotski/goals.hpp"
#include "core/kinds/klotski/shuffling.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/kinds/tilt/bound.hpp"
#include "core/kinds/tilt/rolling.hpp"
#include "tests/core/kinds/random_sliding.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test::lower_bounds {
namespace {

using sliding::SmallCells;

struct Tightness {
  std::int64_t told = 0;
  std::int64_t needed = 0;
  int dead = 0;
};

template <class Rules>
void checkBound(const Rules& rules, BoundSize size, Tightness& tightness) {
  Budget budget(kAmple);
  StateSet<typename Rules::State> states;
  const PositionMap map = mapPositionsOf(rules, 3000, budget, states);
  if (!map.whole) return;
  const LowerBound bound = rules.bound(size, budget);
  const auto toWin = Retrograde(map).distancesTo(map.wins);
  int faults = 0;
  for (std::uint32_t position = 0; position < map.size(); ++position) {
    const int told = bound.of(states[position]);
    const int needed = toWin[position].moves;
    tightness.dead += told >= LowerBound::kDead ? 1 : 0;
    if (needed < 0) continue;
    faults += told > needed || told > bound.most ? 1 : 0;
    tightness.told += told;
    tightness.needed += needed;
  }
  CHECK(faults == 0);
}

TEST_CASE("gridlock's bound never tells too many moves") {
  Rng rng(21);
  Tightness tightness;
  for (int i = 0; i < 1500; ++i) {
    const Level level = randomSlidingLevel(rng, *findKind("gridlock"),
                                           {0, 0, rng.between(5, 7), rng.between(5, 7)}, rng.between(8, 16));
    if (anyError(level.kind->validate(level))) continue;
    INFO(textOf(level));
    const auto board =
        dynamic_cast<const sliding::SlidingKind&>(*level.kind).rulesBySize().small.boardOf(level);
    const std::string off =
        rng.pick(Names{"", "", "piece:B", "ice", sliding::movingFact(U'C', Direction::Right)});
    checkBound(gridlock::Traffic<SmallCells, 2, 3>(board, gridlock::lanesOf(board, off),
                                                   off == "ice" ? board.ice : 0),
               BoundSize::Small, tightness);
  }
  CHECK(2 * tightness.told > tightness.needed);
  CHECK(tightness.dead > 0);
}

TEST_CASE("klotski's bound never tells too many moves") {
  Rng rng(22);
  Tightness tightness;
  for (int i = 0; i < 400; ++i) {
    Level level = randomSlidingLevel(rng, *findKind("klotski"), {0, 0, rng.between(3, 4), rng.between(3, 4)},
                                     rng.between(1, 6));
    if (i % 2 == 0) level = withRandomGoals(rng, level);
    if (anyError(level.kind->validate(level))) continue;
    INFO(textOf(level));
    const auto board = klotski::boardOf<SmallCells>(level);
    checkBound(klotski::Shuffling<klotski::Planes<klotski::kMostPlanes>>(
                   board, klotski::familiesOf(board, rng.oneIn(4) ? "piece:B" : "")),
               i % 4 < 2 ? BoundSize::Small : BoundSize::Large, tightness);
  }
  CHECK(5 * tightness.told > tightness.needed);
}

// Only the tilts that do not lose.
struct TiltMoves {
  using State = tilt::Rolling<1>::State;
  using Move = Direction;

  State start() const { return tilt::Rolling<1>::stateOf(tray.start()); }
  static bool isWon(const State& state) { return state.marbles.empty(); }
  static MoveCode codeOf(Move way) { return static_cast<MoveCode>(way); }
  void expand(const State& state, const auto& emit) const {
    tilt::forEachWay([&]<Direction Way>() {
      State next = state;
      if (rolling.tilt<Way>(next).fallen.empty()) emit(next, Way);
    });
  }
  LowerBound bound(BoundSize size, Budget& /*budget*/) const {
    return {LowerBound::over<State>([bound = tilt::Bound(tray, tray.start(), size)](const State& state) {
      std::vector<tilt::Bound::Marble> marbles;
      state.marbles.forEach([&](int cell) {
        marbles.push_back({cell, (state.low.has(cell) ? 1U : 0U) + (state.high.has(cell) ? 2U : 0U)});
      });
      return bound.tiltsFor(marbles.data(), sizeOf(marbles));
    })};
  }

  tilt::Tray tray;
  tilt::Rolling<1> rolling{tray};
};

TEST_CASE("tilt's bound never tells too many tilts, and calls no position dead that can win") {
  Rng rng(23);
  Tightness tightness;
  for (int i = 0; i < 1200; ++i) {
    const Area area{0, 0, rng.between(3, 6), rng.between(4, 6)};
    Level level{.kind = findKind("tilt"),
                .layers = {{"tiles", Grid::blank(area.width, area.height)},
                           {"pieces", Grid::blank(area.width, area.height)}}};
    auto cells = area.cells();
    rng.shuffle(cells);
    const std::u32string hues = std::u32string(U"012").substr(0, rng.between(1, 3));
    std::u32string tiles = hues;
    for (int more = rng.between(1, 5); more > 0; --more)
      tiles += rng.pick(std::u32string(U"#####ooxab%>v<^01"));
    std::size_t next = 0;
    for (const Symbol tile : tiles) level.layers["tiles"].set(cells[next++], tile);
    for (int marbles = rng.between(2, 4); marbles > 0; --marbles)
      level.layers["pieces"].set(cells[next++], rng.pick(hues));
    INFO(textOf(level));
    checkBound(TiltMoves{tilt::Tray(level)}, i % 2 == 0 ? BoundSize::Small : BoundSize::Large, tightness);
  }
  CHECK(2 * tightness.told > tightness.needed);
  CHECK(tightness.dead > 1000);
}

}  // namespace
}  // namespace parsmith::test::lower_bounds
