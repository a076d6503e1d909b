#include <new>

#include "core/kind/solver.hpp"
#include "core/search/breadth_first.hpp"
#include "core/search/memo.hpp"
#include "core/search/move_survey.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test::out_of_memory {
namespace {

// A count from 0 by ones or, the long way round, by hundreds. Memory runs out at one of the numbers.
struct Counting {
  using State = PackedState<1>;
  using Move = std::uint64_t;

  static State start() { return {}; }
  bool isWon(const State& state) const { return state.words[0] == goal; }
  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    if (state.words[0] == tooFar) throw std::bad_alloc();
    emit(State{state.words[0] + 1}, 0);
    if (state == start()) emit(State{100}, 1);
  }
  static MoveCode codeOf(Move move) { return move; }
  static Facts factsOf(Move /*move*/) { return {}; }
  static auto guide() {
    return [](const State&) { return 0; };
  }
  static Facts startFacts() { return {}; }
  static Facts signatureFacts() { return {}; }

  std::uint64_t goal;
  std::uint64_t tooFar;
};

TEST_CASE("a move search that runs out of memory keeps its bound and its counts") {
  Budget budget(kAmple);
  const BreadthFirst search(Counting{50, 11});
  const PathSearch found = search.shortest(1000, budget);
  CHECK(found.shortfall == Shortfall::Memory);
  CHECK(found.lowerBound == 12);
  CHECK(search.countStates(budget) == Count{"23", false});

  // Only the search past par runs out.
  const MoveSurvey survey = surveyMoves(BreadthFirst(Counting{5, 105}), 5, 2, budget);
  CHECK(survey.shortest == Count{"1", true});
  CHECK(survey.bits == 1.0);
  CHECK_FALSE(survey.solutions.exact);
  CHECK_FALSE(survey.complete);
}

TEST_CASE("a search that has a solution in hand when memory runs out keeps that too") {
  for (const char* kind : {"heat", "cube"}) {
    CAPTURE(kind);
    Unfinished last;
    const auto failOnceThereIsSomethingToLose = [&](const Unfinished& known) {
      last = known;
      if (known.best && known.lowerBound > 0) throw std::bad_alloc();
    };
    Budget budget(kAmple);
    const auto kept = std::get<Unfinished>(
        solveLevel(hardLevel(*findKind(kind)), {.progress = failOnceThereIsSomethingToLose}, budget));
    CHECK(kept.shortfall == Shortfall::Memory);
    CHECK(kept.lowerBound == last.lowerBound);
    CHECK(kept.best.value().cost == last.best.value().cost);
  }
}

TEST_CASE("a memo that cannot keep an answer stops, as it does when its budget ends") {
  Budget budget(kAmple);
  Memo<PackedState<1>> memo(budget);
  REQUIRE(memo.mayGoOn(0));
  memo.add({1}, [] { throw std::bad_alloc(); });
  CHECK_FALSE(memo.exact());
  CHECK_FALSE(memo.mayGoOn(0));
}

}  // namespace
}  // namespace parsmith::test::out_of_memory
