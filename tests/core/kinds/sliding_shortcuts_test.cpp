// The tuned searches against the same rules with no shortcut, on boards too large for brute force.
#include <array>
#include <cstdint>

#include "core/kind/kind.hpp"
#include "core/kinds/gridlock/traffic.hpp"
#include "core/kinds/klotski/shuffling.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/search/breadth_first.hpp"
#include "tests/core/kinds/random_sliding.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// Hides the hints and the mirror.
template <class Rules>
struct WithoutShortcuts {
  using State = Rules::State;
  using Move = Rules::Move;

  State start() const { return rules.start(); }
  bool isWon(const State& state) const { return rules.isWon(state); }
  void expand(const State& state, const auto& emit) const { rules.expand(state, emit); }
  MoveCode codeOf(const Move& move) const { return rules.codeOf(move); }

  Rules rules;
};

const sliding::SlidingKind& slidingKindOf(const Level& level) {
  return dynamic_cast<const sliding::SlidingKind&>(*level.kind);
}

struct Savings {
  int solved = 0;
  int counted = 0;
  int folded = 0;
  std::uint64_t lookups = 0;
  std::uint64_t plainLookups = 0;
};

template <class Rules>
void compareWithPlain(const MoveSearch& tuned, Rules rules, Savings& savings) {
  if (tuned.isWon()) return;
  const WithoutShortcuts<Rules> plain{std::move(rules)};
  Budget small({.seconds = 3600, .bytes = 400'000});
  Budget ample(kAmple);
  const PathSearch expected = Flood(plain).shortest(1000, small);
  const PathSearch found = tuned.shortest(expected.shortfall ? expected.lowerBound - 1 : 1000, ample);
  CHECK(found.path == expected.path);
  CHECK(found.effort.states <= expected.effort.states);
  if (expected.shortfall) return;
  savings.solved += found.path ? 1 : 0;
  savings.folded += found.effort.states < expected.effort.states ? 1 : 0;
  savings.lookups += found.effort.lookups;
  savings.plainLookups += expected.effort.lookups;
  if (const Count states = Flood(plain).countStates(small).value(); states.exact) {
    CHECK(tuned.countStates(ample) == states);
    ++savings.counted;
  }
}

TEST_CASE("gridlock's hints change no solution and no count of states, in any number of words") {
  Rng rng(11);
  Savings savings;
  for (int i = 0; i < 900; ++i) {
    const Area area{0, 0, rng.between(5, 8), rng.between(5, 8)};
    const Level level = randomSlidingLevel(rng, *findKind("gridlock"), area, rng.between(6, 18));
    if (anyError(level.kind->validate(level))) continue;
    INFO(textOf(level));
    const sliding::SmallBoard board = slidingKindOf(level).rulesBySize().small.boardOf(level);
    const bool noIce = rng.oneIn(3);
    const std::string off = noIce ? "ice" : rng.pick(Names{"", "", "piece:B"});
    compareWithPlain(*gridlock::makeSearch(board, off),
                     gridlock::Traffic<sliding::SmallCells, 2, 3>(board, gridlock::lanesOf(board, off),
                                                                  noIce ? board.ice : 0),
                     savings);
  }
  CHECK(savings.solved > 50);
  CHECK(savings.counted > 200);
  CHECK(savings.folded == 0);
  CHECK(3 * savings.lookups < savings.plainLookups);
}

// Crowded and of any shapes, or mirrored: small and crowded, or large and roomy.
Level klotskiOfSort(int sort, Rng& rng) {
  const Kind& kind = *findKind("klotski");
  const int largest = sort == 1 ? 5 : 8;
  const Area area{0, 0, rng.between(4, largest), rng.between(4, largest)};
  if (sort == 0) return randomSlidingLevel(rng, kind, area, rng.between(2, 5));
  return randomMirroredLevel(rng, kind, area, sort == 1 ? rng.between(3, 6) : area.width * area.height - 11);
}

TEST_CASE("klotski's hints, mirror and encodings change no solution and no count of states") {
  Rng rng(12);
  Savings savings;
  for (int i = 0; i < 750; ++i) {
    const Level level = klotskiOfSort(i % 3, rng);
    if (anyError(level.kind->validate(level))) continue;
    INFO(textOf(level));
    const sliding::SmallBoard board = slidingKindOf(level).rulesBySize().small.boardOf(level);
    const std::string off = rng.pick(Names{"", "", "", "piece:B"});
    using Widest = klotski::Shuffling<klotski::Planes<klotski::kMostPlanes>>;
    compareWithPlain(*klotski::makeSearch(board, off), Widest(board, klotski::familiesOf(board, off)),
                     savings);
  }
  CHECK(savings.solved > 30);
  CHECK(savings.counted > 80);
  CHECK(savings.folded > 10);
  CHECK(3 * savings.lookups < 2 * savings.plainLookups);
}

// Par or the bound on it, states and lookups.
using Signature = std::array<std::uint64_t, 3>;

void checkSignature(const Level& level, const Signature& expected, int costLimit = 1000) {
  INFO(textOf(level));
  const auto& rules = slidingKindOf(level).rulesBySize().small;
  Budget budget(kAmple);
  const PathSearch found = rules.searchFrom(rules.boardOf(level), {})->shortest(costLimit, budget);
  CHECK(static_cast<std::uint64_t>(found.lowerBound) == expected[0]);
  CHECK(found.effort.states == expected[1]);
  CHECK(found.effort.lookups == expected[2]);
}

// A change in these is no fault, but one for the worse should be meant.
TEST_CASE("the searches do just as much work as they did") {
  checkSignature(gridlock({"IQCTPNHH", "IQCTPNGG", "..CJ..RR", "AA.J.SLF", ".D.KKSLF", ".D.OOSBB", "VV..M...",
                           "..UUMEEE"}),
                 {7, 44449, 48048}, 6);
  checkSignature(hardLevel(*findKind("klotski")), {5, 6450, 6862}, 4);
  checkSignature(sample("Toll gate"), {16, 998, 1130});
  const Names classic{"BAAC", "BAAC", "DFFE", "DGHE", "I..J"};
  checkSignature(klotski(classic, {1, 3}, {}, R"("moves": "step")"), {116, 12048, 17665});
  checkSignature(klotski(classic, {1, 3}, {}, R"("moves": "slide")"), {90, 11966, 19334});
  checkSignature(klotski(classic, {1, 3}, {}, R"("moves": "path")"), {81, 11974, 21219});
}

}  // namespace
}  // namespace parsmith::test
