// Each way that a long search can go, against the plain flood.
#include "core/search/long_search.hpp"

#include "core/base/lists.hpp"
#include "core/search/move_survey.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/random_graph.hpp"

namespace parsmith::test::long_search {
namespace {

PathSearch plainly(const RandomGraph& graph, int costLimit = 100'000) {
  Budget budget(kAmple);
  return Flood(graph).shortest(costLimit, budget);
}

PathSearch longSearchOf(const RandomGraph& graph, const PathWish& wish, const Limits& limits = kAmple) {
  Budget budget(limits);
  return seekPath(graph, graph, wish, budget);
}

TEST_CASE("a long flood finds the same states in the same order as a short one") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const RandomGraph graph{seed, 20'000, seed % 3, 2 + 2 * (seed % 4), seed % 2 * 300};
    const PathSearch expected = plainly(graph);
    const PathSearch found = longSearchOf(graph, {});
    CHECK(found.path == expected.path);
    CHECK(found.effort.states == expected.effort.states);
    Budget budget(kAmple);
    CHECK(countStatesOf(graph, budget) == Flood(graph).countStates(budget));
  }
}

TEST_CASE("a lower bound changes no solution, whether the search floods on or deepens") {
  int saved = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const RandomGraph graph{
        seed, 5000, seed % 3 == 0 ? 0U : 2U, 2 + 2 * (seed % 2), seed % 4 == 1 ? 40U : 0U, 1 + seed % 7};
    const PathSearch expected = plainly(graph);
    const PathSearch found = longSearchOf(graph, {.lookupsBeforeChoosing = 200});
    CHECK(found.path == expected.path);
    CHECK_FALSE(found.shortfall.has_value());
    saved += 2 * found.effort.lookups < expected.effort.lookups ? 1 : 0;
    if (!expected.path) continue;
    const int par = sizeOf(*expected.path);
    CHECK(longSearchOf(graph, {.costLimit = par}).path == expected.path);
    const PathSearch shortOfPar = longSearchOf(graph, {.costLimit = par - 1});
    CHECK((shortOfPar.shortfall == Shortfall::CostLimit && shortOfPar.lowerBound == par));
    const MovePath withAnytime =
        longSearchOf(graph, {.wantsAnyWin = true, .lookupsBeforeChoosing = 200}).path.value();
    CHECK((sizeOf(withAnytime) == par && graph.isWonBy(withAnytime)));
  }
  CHECK(saved > 20);
}

TEST_CASE("a lower bound changes no count of the solutions near par") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    RandomGraph graph{seed, 5000, 3, 4, seed % 2 * 200};
    const auto path = plainly(graph).path;
    if (!path) continue;
    Budget budget(kAmple);
    const MoveSurvey expected = surveyMoves(BreadthFirst(graph), sizeOf(*path), 2, budget);
    graph.noise = 3;
    const MoveSurvey found = surveyMoves(BreadthFirst(graph), sizeOf(*path), 2, budget);
    CHECK((found.solutions.exact && found.solutions == expected.solutions));
    CHECK((found.shortest == expected.shortest && found.bits == expected.bits));
  }
}

TEST_CASE("meeting in the middle finds a shortest win, or proves that there is none") {
  int saved = 0;
  int unsolvable = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const RandomGraph graph{seed, 30'000, 1, 4 + 2 * (seed % 4), 15'000};
    const PathSearch expected = plainly(graph);
    const auto staysBelowPar = [&](const PathSearch& known) {
      if (expected.path) CHECK(known.lowerBound <= sizeOf(*expected.path));
    };
    const PathSearch found = longSearchOf(graph, {.progress = staysBelowPar, .lookupsBeforeChoosing = 100});
    CHECK_FALSE(found.shortfall.has_value());
    REQUIRE(found.path.has_value() == expected.path.has_value());
    unsolvable += found.path ? 0 : 1;
    if (!found.path || !expected.path) continue;
    CHECK((found.path->size() == expected.path->size() && graph.isWonBy(*found.path)));
    saved += 2 * found.effort.states < expected.effort.states ? 1 : 0;
  }
  CHECK(saved > 10);
  CHECK(unsolvable > 2);
}

TEST_CASE("with reversible moves, a search goes on past its memory and gives the same solution and count") {
  const RandomGraph graph{1, 1'500'000, 2, 8, 6000};
  const Limits tight{.seconds = 3600, .bytes = 8 * kMebibyte};
  Budget budget(tight);
  REQUIRE(Flood(graph).shortest(100'000, budget).shortfall == Shortfall::Memory);
  const PathSearch expected = plainly(graph);
  REQUIRE(expected.path.has_value());
  CHECK(longSearchOf(graph, {}, tight).path == expected.path);
  Budget ample(kAmple);
  CHECK(countStatesOf(graph, budget) == Flood(graph).countStates(ample));
}

}  // namespace
}  // namespace parsmith::test::long_search
