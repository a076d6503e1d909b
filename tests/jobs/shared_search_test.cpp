#include "core/jobs/scheduler.hpp"
#include "core/kind/solver.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/random_graph.hpp"

namespace parsmith::test {
namespace {

// Counts the work that it hands to the pool.
Helpers countedHelpers(int& calls) {
  return [&calls, helpers = schedulerOf(3).helpers()](std::size_t count, const auto& work) {
    ++calls;
    helpers(count, work);
  };
}

TEST_CASE("threads that share one search find the same solution and count as one thread") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const RandomGraph graph{seed, 60'000, 1, 6, seed % 2 * 30'000};
    int calls = 0;
    Control control{.helpers = countedHelpers(calls)};
    Budget shared(kAmple, &control);
    Budget alone(kAmple);
    const BreadthFirst search(graph);
    CHECK(search.shortest(1000, shared).path == search.shortest(1000, alone).path);
    CHECK(search.countStates(shared) == search.countStates(alone));
    CHECK(calls > 0);
  }
}

TEST_CASE("in a budget of work, a hard level gets the same bounds and solution with helpers as without") {
  std::vector levels{hardLevel(*findKind("gridlock")), hardLevel(*findKind("klotski"))};
  // Unoptimised and under a sanitizer, these take many minutes to get as far as sharing.
#if !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
  levels.resize(4, hardLevel(*findKind("tilt")));
  levels.back().fields["barred"] = "up";
#endif
  for (const Level& level : levels) {
    INFO(textOf(level));
    const Limits limits{.seconds = 0.1, .countsWork = true};
    int calls = 0;
    Control control{.helpers = countedHelpers(calls)};
    Budget shared(limits, &control);
    Budget alone(limits);
    const auto found = std::get<Unfinished>(solveLevel(level, {}, shared));
    const auto expected = std::get<Unfinished>(solveLevel(level, {}, alone));
    CHECK(found.lowerBound == expected.lowerBound);
    CHECK(found.best.value_or(Solution()).actions == expected.best.value_or(Solution()).actions);
    CHECK(calls > 0);
  }
}

}  // namespace
}  // namespace parsmith::test
