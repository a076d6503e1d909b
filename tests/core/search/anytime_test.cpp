#include "core/search/anytime.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/solver.hpp"
#include "core/search/breadth_first.hpp"
#include "tests/core/puzzlescript/games.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/random_graph.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("the anytime search gives only true wins, each shorter than the last, and at length the shortest") {
  int improved = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const RandomGraph graph{seed, 6000, seed % 5, 2 + seed % 3};
    Budget budget(kAmple);
    const auto shortest = BreadthFirst(graph).shortest(1000, budget).path;
    SpaceOfRules space(graph, graph);
    AnytimeSearch search(space, kAmple.bytes);
    std::vector<std::size_t> lengths;
    for (int turn = 0; turn < 1000; ++turn) {
      search.advance(2000, budget);
      if (search.best()) REQUIRE(graph.isWonBy(*search.best()));
      if (search.best()) addOnce(lengths, search.best()->size());
    }
    REQUIRE(search.best().has_value() == shortest.has_value());
    CHECK(std::ranges::is_sorted(lengths, std::greater()));
    if (shortest) CHECK(search.best().value().size() == shortest->size());
    improved += lengths.size() > 1 ? 1 : 0;
  }
  CHECK(improved > 5);
}

TEST_CASE("a long search proves the same with the anytime search beside it, and its bounds hold on the way") {
  int shown = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const RandomGraph graph{seed, 150'000, seed == 0 ? 0U : 1U, 12};
    Budget budget(kAmple);
    const auto shortest = BreadthFirst(graph).shortest(1000, budget).path;
    const PathSearch found = BreadthFirst(graph).solve(budget, [&](const PathSearch& known) {
      ++shown;
      if (shortest) CHECK(known.lowerBound <= sizeOf(*shortest));
      if (known.best) CHECK(graph.isWonBy(*known.best));
    });
    CHECK_FALSE(found.shortfall.has_value());
    REQUIRE(found.path.has_value() == shortest.has_value());
    if (found.path && shortest) CHECK((found.path->size() == shortest->size() && graph.isWonBy(*found.path)));
  }
  CHECK(shown > 3);
}

TEST_CASE("a board that is too roomy to prove gets a win that plays, and the same one every time") {
  const Level boxes =
      GameText{kPush, "all Spot on Box",
               "P.........../..B......S../....B.....S./..B......S../....B.....S./..B......S../............"}
          .first();
  const Level traffic = gridlock(
      {"..BCC..D", "..BEFGHD", "AA.EFGHI", "JJ..KL.I", "..MMKLNN", "OO.PP.QQ", ".RR.SS..", "TT..UU.."});
  const Level blocks =
      klotski({"AABBCD.", "AAEFCDG", ".HEIIJG", "KH.LMJ.", "KNNLMOO", "P.QRRS.", "PTQ.USV"}, {5, 5});
  const Level marbles = levelOf(
      "tilt",
      R"("tiles": ["..#.......", "......#..0", "#.........", "....1...#.", "..#.......", "......#...", ".#.......#", "...2......", "#.....#...", "....#...3."],
      "pieces": ["0.......1.", ".2.3......", "....0..1..", "..2.......", "3....1..0.", "..3.......", "...2...1..", "0.....3...", "..2.....0.", ".1........"])");
  int unproven = 0;
  for (const Level& level : {boxes, traffic, blocks, marbles}) {
    CAPTURE(level.kind->id());
    const auto solve = [&] {
      Budget budget({.seconds = 0.2, .countsWork = true});
      return solveLevel(level, {}, budget);
    };
    const Outcome outcome = solve();
    REQUIRE(solutionOf(outcome) != nullptr);
    const PositionPtr end = playOut(level, *solutionOf(outcome));
    CHECK((end && end->standing() == Standing::Won));
    unproven += std::holds_alternative<Unfinished>(outcome) ? 1 : 0;
    const Outcome again = solve();
    CHECK(solutionOf(again)->actions == solutionOf(outcome)->actions);
  }
  CHECK(unproven >= 3);
}

TEST_CASE("a budget of work is shared by its slices, and ends at the same poll every time") {
  Budget whole({.seconds = 1, .countsWork = true});
  Budget half = whole.slice(whole.secondsLeft() / 2);
  int polls = 0;
  while (half.allows()) ++polls;
  CHECK(polls == 4999);
  CHECK(half.shortfall() == Shortfall::Time);
  CHECK(whole.secondsLeft() == 0.5);
}

}  // namespace
}  // namespace parsmith::test
