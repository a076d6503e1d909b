#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "core/search/chunked_list.hpp"
#include "core/search/long_flood.hpp"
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

template <class Rules, class Emit>
void expandHinted(const Rules& rules, const typename Rules::State& state,
                  const typename HintOf<Rules>::Type& hint, const Emit& emit) {
  if constexpr (HintedRules<Rules>) {
    rules.expandFresh(state, hint, emit);
  } else {
    rules.expand(state, [&](const Rules::State& next, const Rules::Move& move) { emit(next, hint, move); });
  }
}

// One breadth-first search that wants each state once, and not the moves between them. It is quickest while
// its table fits the cache, and may then hand over to a LongFlood.
template <class Rules>
class Flood {
 public:
  static constexpr std::uint64_t kEndless = ~std::uint64_t{0};

  explicit Flood(const Rules& rules) : rules_(&rules), seen_(headroomFor<Rules>()) {
    seen_.insert(rules.start());
    if constexpr (HintedRules<Rules>) hints_.push({});
  }

  // The start must not be won. If it ran long, it has stopped at `mostLookups` with no answer.
  PathSearch shortest(int costLimit, Budget& budget, std::uint64_t mostLookups = kEndless) {
    PathSearch found;
    if (!fitsInMemory([&] { seekWin(costLimit, budget, mostLookups, found); }))
      found.shortfall = Shortfall::Memory;
    found.effort = {seen_.size(), lookups_, !found.path && !found.shortfall && next_ < seen_.size()};
    return found;
  }

  // Nothing, if it has stopped at `mostLookups`.
  std::optional<Count> countStates(Budget& budget, std::uint64_t mostLookups = kEndless) {
    const bool fits = fitsInMemory([&] {
      while (next_ < seen_.size() && lookups_ < mostLookups && mayGoOn(budget)) advance<false>(seen_.size());
    });
    if (fits && lookups_ >= mostLookups && !interruptionOf(*rules_)) return std::nullopt;
    return Tally(seen_.size()).toCount(fits && next_ == seen_.size() && !interruptionOf(*rules_));
  }

  // Leaves this one empty. `depth` is the cost that it was trying.
  void handOver(LongFlood& heir, int depth) {
    std::array<std::uint64_t, kWordsIn<State> + kWordsIn<Hint>> row{};
    for (std::uint32_t state = 0; state < seen_.size(); ++state) {
      storeWords(seen_[state], row.data());
      if (state >= next_) storeWords(hintOf(state), row.data() + kWordsIn<State>);
      heir.adopt(row.data(), state < next_);
    }
    heir.resume(std::move(parents_), std::max(layerEnd_, next_), depth, lookups_);
    *this = Flood(*rules_);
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

  void seekWin(int costLimit, Budget& budget, std::uint64_t mostLookups, PathSearch& found) {
    // Wins are noticed as they are reached, so while a cost is tried all below it are ruled out.
    while (next_ < seen_.size() && !found.path && !found.shortfall && lookups_ < mostLookups) {
      if (next_ == layerEnd_) {
        layerEnd_ = seen_.size();
        budget.reportBound(++found.lowerBound);
      }
      if (found.lowerBound > costLimit) {
        found.shortfall = Shortfall::CostLimit;
      } else if (!mayGoOn(budget)) {
        found.shortfall = budget.shortfall();
      } else if (advance<true>(layerEnd_)) {
        found.path = pathToLatest();
      }
      if (const auto cause = interruptionOf(*rules_))
        found = {.shortfall = cause, .lowerBound = found.lowerBound};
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

  // A few states are expanded before any successor is looked up, so that the waits for memory overlap.
  // Returns whether it stopped at a win, which is then the latest state.
  template <bool SeeksWin>
  [[gnu::flatten]] bool advance(std::uint32_t end) {
    std::size_t count = 0;
    std::size_t room = batch_.size();
    std::uint32_t parent = next_;
    for (end = std::min(end, parent + kBatch); parent < end && count < kBatch; ++parent) {
      expandHinted(*rules_, seen_[parent], hintOf(parent),
                   [&](const State& next, const Hint& hint, const Move&) {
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
      expandHinted(*rules_, seen_[from], hint,
                   [&](const State& next, const Hint& nextHint, const Move& move) {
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
  std::uint32_t layerEnd_ = 0;
  ChunkedList<Hint> hints_;
  ParentList parents_;
  std::vector<Successor> batch_;
  std::uint32_t batches_ = 0;
  std::uint64_t lookups_ = 0;
};

}  // namespace parsmith
