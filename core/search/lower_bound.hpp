#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <utility>

#include "core/search/rows.hpp"

namespace parsmith {

// How long a bound may take to build: a few milliseconds, or some tenths of a second.
enum class BoundSize : std::uint8_t { Small, Large };

// Tells the fewest moves that a state could need to win. Proofs rest on it, so it must never tell too many.
// Several threads may ask it at once.
struct LowerBound {
  // For a state that can never win.
  static constexpr int kDead = 1 << 20;

  template <class State, class Moves>
  static std::function<int(const std::uint64_t*)> over(Moves moves) {
    return [moves = std::move(moves)](const std::uint64_t* state) { return moves(loadWords<State>(state)); };
  }

  template <class State>
  int of(const State& state) const {
    std::array<std::uint64_t, kWordsIn<State>> words;
    storeWords(state, words.data());
    return movesFrom(words.data());
  }

  // Whether it could rule out any state that has so many moves left.
  bool canPrune(int movesLeft) const { return movesFrom && (most > movesLeft || most >= kDead); }

  // Empty if the rules have no bound.
  std::function<int(const std::uint64_t*)> movesFrom;
  // It never tells more than this.
  int most = kDead;
  // For one that is close enough to steer by: what each of its moves adds to the guide's estimate.
  int weight = 0;
  std::size_t bytes = 0;
};

}  // namespace parsmith
