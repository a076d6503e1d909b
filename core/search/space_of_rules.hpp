#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "core/search/flood.hpp"
#include "core/search/long_search.hpp"
#include "core/search/state_space.hpp"

namespace parsmith {

// `Rules` meets the MoveRules concept, and `Proving` is the same or its folded form.
template <class Proving, class Rules>
class SpaceOfRules final : public StateSpace {
  using State = Rules::State;
  using Move = Rules::Move;
  using Hint = HintOf<Proving>::Type;
  static constexpr std::size_t kStateWords = kWordsIn<State>;
  // Rows are compared and hashed whole.
  static_assert(std::has_unique_object_representations_v<State> && sizeof(State) % 8 == 0);

 public:
  SpaceOfRules(const Proving& proving, const Rules& rules) : proving_(&proving), rules_(&rules) {}

  Traits traits() const override {
    // Rules that keep tables of their own change them as they go.
    Traits traits{kStateWords, kWordsIn<Hint>, false, !requires {rules_->bytes();
  }
};
if constexpr (requires { rules_->isReversible(); }) traits.isReversible = rules_->isReversible();
return traits;
}  // namespace parsmith

Words start() const override { return wordsOf(rules_->start()); }

std::optional<Words> goal() const override {
  if constexpr (requires { rules_->goal(); }) {
    if (const std::optional<State> goal = rules_->goal()) return wordsOf(*goal);
  }
  return std::nullopt;
}

void expand(const RowBuffer& parents, RowBuffer& successors) const override {
  if constexpr (requires { proving_->forOneThread(); }) {
    expandBy(proving_->forOneThread(), parents, successors);
  } else {
    expandBy(*proving_, parents, successors);
  }
}

void listMoves(const std::uint64_t* state, RowBuffer& moves) const override {
  moves.clear();
  rules_->expand(loadWords<State>(state), [&](const State& next, const Move& move) {
    std::uint64_t* row = moves.add();
    row[0] = 2 * std::uint64_t{rules_->codeOf(move)} + (rules_->isWon(next) ? 1 : 0);
    storeWords(next, row + 1);
  });
}

std::uint64_t foldedHash(const std::uint64_t* words) const override {
  auto state = loadWords<State>(words);
  if constexpr (requires { proving_->fold(state); }) state = proving_->fold(state);
  return hashOf(wordsOf(state).data(), kStateWords);
}

int estimate(const std::uint64_t* state) override {
  if (!guide_) guide_.emplace(rules_->guide());
  return (*guide_)(loadWords<State>(state));
}

LowerBound bound(BoundSize size, Budget& budget) const override { return boundOf(*rules_, size, budget); }
std::optional<Shortfall> interruption() const override { return interruptionOf(*rules_); }
void resume() const override {
  if constexpr (requires { rules_->resume(); }) rules_->resume();
}
std::size_t bytes() const override { return bytesHeldBy(*rules_); }

private:
static Words wordsOf(const State& state) {
  Words words(kStateWords);
  storeWords(state, words.data());
  return words;
}

[[gnu::flatten]] static void expandBy(const Proving& rules, const RowBuffer& parents, RowBuffer& successors) {
  for (std::size_t parent = 0; parent < parents.size(); ++parent) {
    expandHinted(rules, loadWords<State>(parents[parent]), loadWords<Hint>(parents[parent] + kStateWords),
                 [&](const State& next, const Hint& hint, const Move&) {
                   std::uint64_t* row = successors.add();
                   row[0] = 2 * parent + (rules.isWon(next) ? 1 : 0);
                   storeWords(next, row + 1);
                   storeWords(hint, row + 1 + kStateWords);
                 });
  }
}

const Proving* proving_;
const Rules* rules_;
std::optional<decltype(std::declval<const Rules&>().guide())> guide_;
}
;

// Floods by `proving`, and goes on as a long search if that does not end soon. The start must not be won.
template <class Proving, class Rules>
PathSearch seekPath(const Proving& proving, const Rules& rules, const PathWish& wish, Budget& budget) {
  Flood flood(proving);
  PathSearch found = flood.shortest(wish.costLimit, budget, lookupsOfShortSearch<Rules>());
  if (!found.effort.ranLong) return found;
  SpaceOfRules space(proving, rules);
  return searchLong(
      space, [&](LongFlood& heir) { flood.handOver(heir, found.lowerBound); }, found, wish, budget);
}

template <class Rules>
Count countStatesOf(const Rules& rules, Budget& budget) {
  Flood flood(rules);
  if (const std::optional<Count> count = flood.countStates(budget, lookupsOfShortSearch<Rules>()))
    return *count;
  const SpaceOfRules space(rules, rules);
  return countLong(space, [&](LongFlood& heir) { flood.handOver(heir, 0); }, budget);
}

}  // namespace parsmith
