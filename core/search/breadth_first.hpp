#pragma once

#include <concepts>
#include <utility>

#include "core/search/move_search.hpp"
#include "core/search/position_map.hpp"
#include "core/search/space_of_rules.hpp"
#include "core/search/state_graph.hpp"
#include "core/search/state_set.hpp"

namespace parsmith {

// `expand(state, emit)` calls `emit(next, move)` for every legal move, always in the same order,
// and at most 2,000 times, unless `kMostMoves` says more. `guide()` is for the anytime search.
template <class R>
concept MoveRules = requires(const R rules, const R::State state, const R::Move move) {
  { rules.start() } -> std::convertible_to<typename R::State>;
  { rules.isWon(state) } -> std::same_as<bool>;
  rules.expand(state, [](const R::State&, const R::Move&) {});
  { rules.codeOf(move) } -> std::same_as<MoveCode>;
  { rules.factsOf(move) } -> std::same_as<Facts>;
  { rules.guide()(state) } -> std::same_as<int>;
  { rules.startFacts() } -> std::same_as<Facts>;
  { rules.signatureFacts() } -> std::same_as<Facts>;
};

template <MoveRules Rules>
class BreadthFirst final : public MoveSearch {
 public:
  explicit BreadthFirst(Rules rules) : rules_(std::move(rules)) {}

  std::vector<MoveCode> legalMoves() const override {
    std::vector<MoveCode> moves;
    rules_.expand(rules_.start(),
                  [&](const State&, const Move& move) { moves.push_back(rules_.codeOf(move)); });
    return moves;
  }

  void play(
      const std::function<std::optional<MoveCode>(const std::vector<MoveCode>&)>& choose) const override {
    std::vector<MoveCode> moves;
    std::vector<State> results;
    for (State state = rules_.start();; moves.clear(), results.clear()) {
      rules_.expand(state, [&](const State& next, const Move& move) {
        moves.push_back(rules_.codeOf(move));
        results.push_back(next);
      });
      const std::optional<MoveCode> chosen = choose(moves);
      if (!chosen) return;
      state = results.at(std::ranges::find(moves, *chosen) - moves.begin());
    }
  }

  bool isWon() const override { return rules_.isWon(rules_.start()); }

  PositionMap mapPositions(std::uint32_t most, Budget& budget) const override {
    States seen(headroomFor<Rules>());
    return mapPositionsOf(rules_, most, budget, seen);
  }

  PathSearch shortest(int costLimit, Budget& budget) const override { return seek({costLimit}, budget); }

  PathSearch solve(Budget& budget, const PathProgress& progress) const override {
    return seek({.wantsAnyWin = true, .progress = progress}, budget);
  }

  std::optional<Corridor> corridor(int par, int limit, Budget& budget) const override {
    Exploration explored{.limit = limit};
    States& seen = explored.seen;
    StateGraph& graph = explored.graph;
    seen.insert(rules_.start());
    graph.firstTarget.push(0);
    if (isWon()) graph.wins.push_back(0);
    // Something is held back, so that the layers that were finished can still be used.
    Budget exploring = budget.slice(budget.secondsLeft() * 0.7, 0.7);
    while (graph.lastLayer() < limit && addLayer(explored, exploring)) {
    }
    if (graph.lastLayer() < par) return std::nullopt;
    const auto toWin = distancesToWin(graph, graph.lastLayer() - par, budget);
    if (!toWin) return std::nullopt;
    // The layers that were finished had no move left out.
    if constexpr (requires { rules_.resume(); }) rules_.resume();
    return narrow(seen, graph, *toWin, budget);
  }

  Facts factsAlong(const MovePath& path) const override {
    std::vector<std::pair<State, Facts>> trail{{rules_.start(), rules_.startFacts()}};
    for (const MoveCode code : path) {
      std::optional<std::pair<State, Facts>> step;
      rules_.expand(trail.back().first, [&](const State& next, const Move& move) {
        if (rules_.codeOf(move) == code) step.emplace(next, trail.back().second | rules_.factsOf(move));
      });
      if (!step) break;
      const auto earlier = std::ranges::find(trail, step->first, &std::pair<State, Facts>::first);
      if (earlier == trail.end()) {
        trail.push_back(*step);
      } else {
        trail.erase(earlier + 1, trail.end());
      }
    }
    return trail.back().second & rules_.signatureFacts();
  }

  std::uint64_t idOfFact(std::size_t bit) const override {
    if constexpr (requires { rules_.idOfFact(bit); }) return rules_.idOfFact(bit);
    return bit;
  }

  Count countStates(Budget& budget) const override { return countStatesOf(rules_, budget); }

 private:
  using State = Rules::State;
  using Move = Rules::Move;
  using States = StateSet<State>;

  // The graph leaves out the states that the bound shows to be on no solution within the limit.
  struct Exploration {
    int limit = 0;
    States seen{headroomFor<Rules>()};
    StateGraph graph;
    LowerBound bound;
    std::optional<BoundSize> boundSize;
  };

  PathSearch seek(const PathWish& wish, Budget& budget) const {
    if (isWon()) return {.path = MovePath{}};
    // Rules with a symmetry may offer a form of themselves in which like positions are one state.
    if constexpr (requires { rules_.folded(); }) {
      if (const auto folded = rules_.folded()) return seekPath(*folded, rules_, wish, budget);
    }
    return seekPath(rules_, rules_, wish, budget);
  }

  [[gnu::noinline]] bool mayGoOn(Exploration& explored, Budget& budget) const {
    const std::size_t moves = explored.graph.targets.size();
    const BoundSize size = moves > 2'000'000 ? BoundSize::Large : BoundSize::Small;
    if (moves > lookupsOfShortSearch<Rules>() && explored.boundSize != size) {
      explored.boundSize = size;
      if (LowerBound built = boundOf(rules_, size, budget); built.movesFrom)
        explored.bound = std::move(built);
    }
    return budget.allows(explored.seen.bytes() + otherBytes(explored));
  }

  std::size_t otherBytes(const Exploration& explored) const {
    return explored.graph.bytes() + explored.bound.bytes + bytesHeldBy(rules_);
  }

  [[gnu::flatten]] bool addLayer(Exploration& explored, Budget& budget) const {
    States& seen = explored.seen;
    StateGraph& graph = explored.graph;
    const int movesLeft = explored.limit - graph.lastLayer() - 1;
    const auto add = [&](const State& next, const Move&) {
      const auto entry = seen.insert(next);
      graph.targets.push(entry.index);
      if (entry.isNew && rules_.isWon(next)) graph.wins.push_back(entry.index);
    };
    for (std::uint32_t state = graph.layerStarts[graph.lastLayer()]; state < graph.layerStarts.back();
         ++state) {
      if (state % 256 == 0 && !mayGoOn(explored, budget)) return false;
      if (!seen.makeRoom(budget, otherBytes(explored))) return false;
      // At the limit, only a win is of any use.
      const bool prunes = movesLeft == 0 || explored.bound.canPrune(movesLeft);
      if (!rules_.isWon(seen[state])) {
        rules_.expand(seen[state], [&](const State& next, const Move& move) {
          if (!prunes || (movesLeft == 0 ? rules_.isWon(next) : explored.bound.of(next) <= movesLeft))
            add(next, move);
        });
      }
      if (interruptionOf(rules_)) return false;
      graph.firstTarget.push(graph.targets.size());
    }
    graph.layerStarts.push_back(seen.size());
    return true;
  }

  [[gnu::flatten]] std::optional<Corridor> narrow(const States& seen, const StateGraph& graph,
                                                  const std::vector<int>& toWin, Budget& budget) const {
    std::vector<std::uint32_t> kept;
    std::vector<std::uint32_t> nodeOf(toWin.size());
    for (std::uint32_t state = 0; state < toWin.size(); ++state) {
      nodeOf[state] = static_cast<std::uint32_t>(kept.size());
      if (toWin[state] != kFarFromWin) kept.push_back(state);
    }
    const std::size_t held = seen.bytes() + graph.bytes() + bytesHeldBy(rules_) +
                             (2 * toWin.size() + kept.capacity()) * sizeof(int);
    if constexpr (requires { rules_.forgetFacts(); }) rules_.forgetFacts();
    Corridor result{.limit = graph.lastLayer(),
                    .startFacts = rules_.startFacts(),
                    .signatureFacts = rules_.signatureFacts()};
    result.nodes.reserve(kept.size());
    result.edges.reserve(std::min<std::size_t>(6 * kept.size(), 100'000));
    int depth = 0;
    for (const std::uint32_t state : kept) {
      // The corridor's lists may be about to double, with the old copy still alive.
      if (result.nodes.size() % 256 == 0 && !budget.allows(held + 2 * result.bytes())) return std::nullopt;
      while (state >= graph.layerStarts[depth + 1]) ++depth;
      Corridor::Node node{.firstEdge = result.edges.size(), .toWin = toWin[state]};
      if (node.toWin > 0) {
        // The graph has the same moves in the same order, less those that were left out.
        std::uint64_t edge = graph.firstTarget[state];
        rules_.expand(seen[state], [&](const State& next, const Move& move) {
          ++node.choices;
          if (edge == graph.firstTarget[state + 1] || seen[graph.targets[edge]] != next) return;
          const std::uint32_t target = graph.targets[edge++];
          if (depth + 1 + toWin[target] > result.limit) return;
          result.edges.push_back({rules_.factsOf(move), nodeOf[target], rules_.codeOf(move)});
        });
      }
      if (interruptionOf(rules_)) return std::nullopt;
      node.lastEdge = result.edges.size();
      result.nodes.push_back(node);
    }
    if constexpr (requires { rules_.hasLostFacts(); }) result.lostFacts = rules_.hasLostFacts();
    return result;
  }

  Rules rules_;
};

}  // namespace parsmith
