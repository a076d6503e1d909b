#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/search/breadth_first.hpp"

namespace parsmith::test {

// Moves between random states. Its guide is noise, which must cost only time.
struct RandomGraph {
  using State = PackedState<1>;
  using Move = std::uint64_t;
  static constexpr std::uint64_t kShortSearch = 50;

  static State start() { return {}; }
  // They are far from the start on a ring too.
  bool isWon(const State& state) const { return state.words[0] - size / 2 < wins; }
  State after(const State& state, Move move) const {
    if (stride == 0) return {(hashOf<3>({state.words[0], move, seed}) >> 20U) % size};
    // Each pair of moves is a step along a ring, there and back. With some seeds, most of the ring is out of
    // reach.
    const std::uint64_t step = (1 + (hashOf<2>({move / 2, seed}) >> 20U) % stride)
                               << (seed % 7 == 6 ? 4U : 0U);
    return {(state.words[0] + (move % 2 == 0 ? step : size - step % size)) % size};
  }
  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    for (Move move = 0; move < moves; ++move) {
      const State next = after(state, move);
      if (stride == 0 || hashOf<2>({state.words[0] ^ next.words[0], state.words[0] + next.words[0]}) % 5 != 0)
        emit(next, move);
    }
  }
  static MoveCode codeOf(Move move) { return move; }
  static Facts factsOf(Move /*move*/) { return {}; }
  static auto guide() {
    return [](const State& state) { return static_cast<int>(state.hash() % 7); };
  }
  static Facts startFacts() { return {}; }
  static Facts signatureFacts() { return {}; }
  bool isReversible() const { return stride != 0; }
  std::optional<State> goal() const {
    return isReversible() && wins == 1 ? std::optional(State{size / 2}) : std::nullopt;
  }

  // The true distances, each less some noise. So a neighbour's may differ by more than one.
  LowerBound bound(BoundSize /*wanted*/, Budget& /*budget*/) const {
    if (noise == 0) return {};
    Budget ample({.seconds = 3600});
    auto states = std::make_shared<StateSet<State>>();
    const PositionMap map = mapPositionsOf(*this, size, ample, *states);
    return {LowerBound::over<State>(
        [states, toWin = Retrograde(map).distancesTo(map.wins), most = noise](const State& state) {
          const int least = toWin[states->find(state).value()].moves;
          return least < 0 ? LowerBound::kDead
                           : std::max(0, least - static_cast<int>((state.hash() >> 40U) % most));
        })};
  }

  bool isWonBy(const MovePath& path) const {
    State state = start();
    for (const MoveCode wanted : path) {
      bool isLegal = false;
      expand(state, [&](const State&, Move move) { isLegal = isLegal || move == wanted; });
      if (isWon(state) || !isLegal) return false;
      state = after(state, wanted);
    }
    return isWon(state);
  }

  std::uint64_t seed;
  std::uint64_t size;
  std::uint64_t wins;
  std::uint64_t moves;
  // With one, the moves are reversible, and their steps are about this long.
  std::uint64_t stride = 0;
  // With none, there is no bound.
  std::uint64_t noise = 0;
};

}  // namespace parsmith::test
