#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "core/search/chunked_list.hpp"
#include "core/search/move_search.hpp"
#include "core/search/out_of_memory.hpp"
#include "core/search/parent_list.hpp"
#include "core/search/rule_extras.hpp"
#include "core/search/state_set.hpp"

namespace parsmith {

// Rules that can spare a flood some moves. `expandFresh(state, hint, emit)` calls `emit(next, hint, move)`
// in the order of `expand`, but may leave out a move whose result a breadth-first search must have seen by
// then. A state's hint is the one that it was first reached with, and the start's is `Hint{}`. So states are
// found in the same order as without, and the solution is the same.
template <class R>
concept HintedRules = requires(const R rules, const R::State state, const R::Hint hint) {
  rules.expandFresh(state, hint, [](const R::State&, const R::Hint&, const R::Move&) {});
};

template <class Rules>
struct HintOf {
  using Type = std::monostate;
};
template <HintedRules Rules>
struct HintOf<Rules> {
  using Type = Rules::Hint;
};

// A long flood pauses this often, to let another search put a win in `best`. It is told the flood's bytes.
inline constexpr std::int64_t kLookupsPerPause = 400'000;
using FloodPause = std::function<void(PathSearch&, std::size_t)>;

// One breadth-first search that wants each state once, and not the moves between them.
template <class Rules>
class Flood {
 public:
  explicit Flood(const Rules& rules) : rules_(&rules) {
    seen_.insert(rules.start());
    if constexpr (HintedRules<Rules>) hints_.push({});
  }

  // The start must not be won.
  PathSearch shortest(int costLimit, Budget& budget, const FloodPause& pause = {}) {
    PathSearch found;
    if (!fitsInMemory([&] { seekWin(costLimit, budget, pause, found); })) found.shortfall = Shortfall::Memory;
    found.effort = {seen_.size(), lookups_};
    return found;
  }

  Count countStates(Budget& budget) {
    const bool fits = fitsInMemory([&] {
      while (next_ < seen_.size() && mayGoOn(budget)) advance<false>(seen_.size());
    });
    return Tally(seen_.size()).toCount(fits && next_ == seen_.size() && !interruptionOf(*rules_));
  }

 private:
  using State = Rules::State;
  using Move = Rules::Move;
  using Hint = HintOf<Rules>::Type;

  static constexpr std::uint32_t kBatch = 40;
  struct Successor {
    State state;
    std::uint64_t hash;
    std::uint32_t parent;
    [[no_unique_address]] Hint hint;
  };

  void seekWin(int costLimit, Budget& budget, const FloodPause& pause, PathSearch& found) {
    // Wins are noticed as they are reached, so while a cost is tried all below it are ruled out.
    std::uint32_t layerEnd = 0;
    std::uint64_t nextPause = pause ? kLookupsPerPause : ~std::uint64_t{0};
    while (next_ < seen_.size() && !found.path && !found.shortfall) {
      if (next_ == layerEnd) {
        layerEnd = seen_.size();
        budget.reportBound(++found.lowerBound);
      }
      if (lookups_ >= nextPause) {
        nextPause += kLookupsPerPause;
        pause(found, seen_.bytes() + parents_.bytes() + hints_.bytes());
      }
      if (found.best && std::ssize(*found.best) == found.lowerBound) {
        found.path = found.best;
      } else if (found.lowerBound > costLimit) {
        found.shortfall = Shortfall::CostLimit;
      } else if (!mayGoOn(budget)) {
        found.shortfall = budget.shortfall();
      } else if (advance<true>(layerEnd)) {
        found.path = pathToLatest();
      }
      if (const auto cause = interruptionOf(*rules_))
        found = {.shortfall = cause, .lowerBound = found.lowerBound, .best = found.best};
    }
  }

  bool mayGoOn(Budget& budget) {
    const std::size_t otherBytes = parents_.bytes() + hints_.bytes() + bytesHeldBy(*rules_);
    if (batches_++ % 16 == 0) {
      if constexpr (HintedRules<Rules>) hints_.forgetBefore(next_);
      if (!budget.allows(seen_.bytes() + otherBytes)) return false;
    }
    return seen_.makeRoom(budget, otherBytes);
  }

  Hint hintOf(std::uint32_t state) const {
    if constexpr (HintedRules<Rules>) return hints_[state];
    return {};
  }

  template <class Emit>
  void expand(const State& state, const Hint& hint, const Emit& emit) const {
    if constexpr (HintedRules<Rules>) {
      rules_->expandFresh(state, hint, emit);
    } else {
      rules_->expand(state, [&](const State& next, const Move& move) { emit(next, hint, move); });
    }
  }

  // A few states are expanded before any successor is looked up, so that the waits for memory overlap.
  // Returns whether it stopped at a win, which is then the latest state.
  template <bool SeeksWin>
  [[gnu::flatten]] bool advance(std::uint32_t end) {
    std::size_t count = 0;
    std::size_t room = batch_.size();
    std::uint32_t parent = next_;
    for (end = std::min(end, parent + kBatch); parent < end && count < kBatch; ++parent) {
      expand(seen_[parent], hintOf(parent), [&](const State& next, const Hint& hint, const Move&) {
        if (count == room) [[unlikely]]
          room = widenBatch();
        const std::uint64_t hash = next.hash();
        seen_.prepare(hash);
        batch_[count++] = {next, hash, parent, hint};
      });
    }
    next_ = parent;
    lookups_ += count;
    const std::span<const Successor> successors(batch_.data(), count);
    if (seen_.outgrowsCache()) {
      for (const Successor& next : successors) seen_.prepareMatch(next.hash);
    }
    // NOLINTNEXTLINE(readability-use-anyofallof): the loop is there for its effects.
    for (const Successor& next : successors) {
      const auto entry = seen_.insert(next.state, next.hash);
      if (!entry.isNew) continue;
      if constexpr (HintedRules<Rules>) hints_.push(next.hint);
      if constexpr (SeeksWin) {
        parents_.add(entry.index, next.parent);
        if (rules_->isWon(next.state)) return true;
      }
    }
    return false;
  }

  [[gnu::noinline]] std::size_t widenBatch() {
    batch_.resize(2 * (batch_.size() + kBatch));
    return batch_.size();
  }

  // The hints on the way are gone, so they are worked out again from the start.
  MovePath pathToLatest() const {
    MovePath path;
    std::uint32_t from = 0;
    Hint hint{};
    for (const std::uint32_t to : parents_.wayTo(seen_.size() - 1)) {
      std::optional<Hint> arrival;
      MoveCode code = 0;
      expand(seen_[from], hint, [&](const State& next, const Hint& nextHint, const Move& move) {
        if (arrival || next != seen_[to]) return;
        arrival = nextHint;
        code = rules_->codeOf(move);
      });
      if (interruptionOf(*rules_)) break;
      path.push_back(code);
      hint = arrival.value();
      from = to;
    }
    return path;
  }

  const Rules* rules_;
  StateSet<State> seen_;
  // The first state that is still to be expanded.
  std::uint32_t next_ = 0;
  ChunkedList<Hint> hints_;
  ParentList parents_;
  std::vector<Successor> batch_;
  std::uint32_t batches_ = 0;
  std::uint64_t lookups_ = 0;
};

}  // namespace parsmith
