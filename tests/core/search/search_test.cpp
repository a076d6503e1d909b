#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "core/base/rng.hpp"
#include "core/search/breadth_first.hpp"
#include "core/search/move_survey.hpp"
#include "core/search/parent_list.hpp"

namespace parsmith::test {
namespace {

// A walk of `length` steps. Each step goes to one of `width` places, or into a dead end.
struct Ladder {
  using State = PackedState<1>;
  using Move = std::uint64_t;

  static State start() { return {}; }
  bool isWon(const State& state) const { return state.words[0] >> 8U == length; }
  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    if (state == kDeadEnd || isWon(state)) return;
    for (Move place = 0; place < width; ++place) emit(State{(state.words[0] | 255U) + 1 + place}, place);
    emit(kDeadEnd, width);
  }
  static MoveCode codeOf(Move move) { return move; }
  static Facts factsOf(Move /*move*/) { return {}; }
  static auto guide() {
    return [](const State&) { return 0; };
  }
  static Facts startFacts() { return {}; }
  static Facts signatureFacts() { return {}; }

  static constexpr State kDeadEnd{255};
  std::uint64_t length;
  std::uint64_t width;
};

MoveSurvey surveyLadder(int length, std::uint64_t width) {
  Budget budget({.seconds = 3600});
  return surveyMoves(BreadthFirst(Ladder{static_cast<std::uint64_t>(length), width}), length, 2, budget);
}

TEST_CASE("counts are exact past 64 bits, and marked once they saturate") {
  CHECK(surveyLadder(30, 10).shortest == Count{"1" + std::string(30, '0'), true});
  CHECK(surveyLadder(40, 10).shortest == Count{"340282366920938463463374607431768211455", false});
  CHECK_FALSE(surveyLadder(40, 10).solutions.exact);
}

TEST_CASE("bits stay right where the chance itself is too small for a double") {
  CHECK(surveyLadder(3000, 1).bits.value() == doctest::Approx(3000));
}

TEST_CASE("the state set numbers states like a map, through several rebuilds") {
  Rng rng(1);
  Budget budget({.seconds = 3600});
  StateSet<PackedState<2>> set;
  std::map<std::array<std::uint64_t, 2>, std::uint32_t> expected;
  int mismatches = 0;
  for (int i = 0; i < 60'000; ++i) {
    const PackedState<2> state{static_cast<std::uint64_t>(rng.below(300)) << 50U,
                               static_cast<std::uint64_t>(rng.below(300))};
    REQUIRE(set.makeRoom(budget, 0));
    const auto [known, isNew] = expected.try_emplace(state.words, expected.size());
    const auto entry = set.insert(state);
    mismatches += entry.isNew == isNew && entry.index == known->second ? 0 : 1;
  }
  CHECK(mismatches == 0);
  CHECK(set.size() > 40'000);
}

TEST_CASE("the state set still finds every state once its size is no power of two") {
  Budget budget({.seconds = 3600});
  StateSet<PackedState<1>> set;
  constexpr std::uint64_t kStates = 6'400'000;
  for (std::uint64_t i = 0; i < kStates && set.makeRoom(budget, 0); ++i) set.insert({i * i});
  CHECK(set.size() == kStates);
  CHECK(set.bytes() < 17 * kStates);
  int lost = 0;
  for (std::uint64_t i = 0; i < kStates; i += 7) lost += set.find({i * i}) == i ? 0 : 1;
  CHECK(lost == 0);
  CHECK_FALSE(set.find({2}).has_value());
}

TEST_CASE("a chunked list that is used as a queue keeps what is still to be read, in little memory") {
  ChunkedList<std::size_t> list;
  constexpr std::size_t kWaiting = 5000;
  int mismatches = 0;
  for (std::size_t i = 0; i < 200'000; ++i) {
    list.push(i);
    if (i < kWaiting) continue;
    list.forgetBefore(i - kWaiting);
    mismatches += list[i - kWaiting] == i - kWaiting ? 0 : 1;
  }
  CHECK(mismatches == 0);
  CHECK(list.bytes() < 2 * kWaiting * sizeof(std::size_t));
}

TEST_CASE("the parent list leads back the same way as a plain list of parents") {
  Rng rng(2);
  ParentList list;
  std::vector<std::uint32_t> parents{0};
  for (std::uint32_t state = 1; state < 3000; ++state) {
    parents.push_back(std::min(state - 1, parents.back() + rng.below(rng.oneIn(300) ? 200 : 2)));
    list.add(state, parents.back());
    std::vector<std::uint32_t> way;
    for (std::uint32_t at = state; at != 0; at = parents[at]) way.insert(way.begin(), at);
    REQUIRE(list.wayTo(state) == way);
  }
}

TEST_CASE("the state set refuses to grow past the budget") {
  Budget budget({.seconds = 3600, .bytes = 200'000});
  StateSet<PackedState<1>> set;
  for (std::uint64_t i = 0; i < 100'000 && set.makeRoom(budget, 0); ++i) set.insert({i});
  CHECK(budget.shortfall() == Shortfall::Memory);
  CHECK(set.bytes() <= 200'000);
}

}  // namespace
}  // namespace parsmith::test
