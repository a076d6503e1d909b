#include "core/search/long_search.hpp"

#include <algorithm>
#include <utility>

#include "core/base/lists.hpp"
#include "core/search/anytime.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {
namespace {

constexpr std::uint64_t kNoEnd = ~std::uint64_t{0};

class LongSearch {
 public:
  LongSearch(StateSpace& space, PathSearch& found, const PathWish& wish, Budget& budget)
      : space_(&space), found_(&found), wish_(&wish), budget_(&budget) {
    if (wish.wantsAnyWin) anytime_.emplace(space, budget.mostBytes() / 4);
  }

  void run(const HandOver& handOver) {
    std::optional<LongFlood> flood(*space_);
    handOver(*flood);
    takeBound(BoundSize::Small);
    // One beam, before anything else. On most boards it is enough for a verdict.
    if (anytime_ && !isOver()) seekAnyWin(AnytimeSearch::kFirstWork, *budget_);
    floodUpTo(*flood, wish_->costLimit, wish_->lookupsBeforeChoosing);
    if (isOver()) return;
    takeBound(BoundSize::Large);
    const auto goal = space_->goal();
    // Meeting in the middle saves much by itself.
    if (prunesWell(*flood, goal ? 100 : 4)) {
      flood.reset();
      deepen();
    } else if (goal) {
      flood.reset();
      meetInTheMiddle(*goal);
    } else {
      floodUpTo(*flood, wish_->costLimit, kNoEnd);
    }
  }

 private:
  bool isOver() const { return found_->path || found_->shortfall || isHopeless_; }
  // Nothing longer than this is of use.
  int longestWanted() const { return found_->best ? sizeOf(*found_->best) - 1 : wish_->costLimit; }

  // There is no win in fewer moves.
  void prove(int least) {
    if (anytime_) found_->best = anytime_->best();
    if (found_->best) least = std::min(least, sizeOf(*found_->best));
    isHopeless_ = least >= LowerBound::kDead;
    if (isHopeless_) return;
    found_->lowerBound = std::max(found_->lowerBound, least);
    budget_->reportBound(found_->lowerBound);
    if (found_->best && sizeOf(*found_->best) == found_->lowerBound) {
      found_->path = found_->best;
    } else if (found_->lowerBound > wish_->costLimit) {
      found_->shortfall = Shortfall::CostLimit;
    } else if (wish_->progress) {
      wish_->progress(*found_);
    }
  }

  void takeBound(BoundSize size) {
    if (LowerBound built = space_->bound(size, *budget_); built.movesFrom) {
      bound_ = std::move(built);
      if (anytime_) anytime_->steerBy(bound_);
    }
    prove(bound_.movesFrom ? bound_.movesFrom(space_->start().data()) : 0);
  }

  void seekAnyWin(std::int64_t work, Budget& budget) {
    if (anytime_) anytime_->advance(work, budget);
  }

  // Returns whether the search goes on.
  bool advance(LongFlood& flood, LongFlood::Aim aim) {
    // A first win is worth much more than a shorter one, and early work more than late.
    const std::uint64_t done = found_->effort.lookups;
    const int share = found_->best ? 12 : (done < 5'000'000 ? 2 : 5);
    const auto work = static_cast<std::int64_t>(lastBlock_ / share / 2);
    if (anytime_) aim.beside = [&](Budget& own) { seekAnyWin(work, own); };
    aim.otherBytes += bound_.bytes + (anytime_ ? anytime_->bytes() : 0);
    const Effort before{flood.size(), flood.lookups()};
    found_->shortfall = flood.advance(aim, *budget_);
    lastBlock_ = flood.lookups() - before.lookups;
    found_->effort.states += flood.size() - before.states;
    found_->effort.lookups += lastBlock_;
    if (anytime_) budget_->spend(work / 160);
    return !found_->shortfall;
  }

  void finishBy(const Trail& trail) {
    found_->lowerBound = sizeOf(trail);
    found_->path = followTrail(*space_, trail);
    if (found_->path) return;
    // With neither a path nor a shortfall, the level would count as unsolvable.
    const Shortfall cause = space_->interruption().value();
    found_->shortfall = cause;
  }

  // Returns whether it got through all that the limit allows.
  bool floodUpTo(LongFlood& flood, int limit, std::uint64_t mostLookups) {
    while (!isOver() && flood.lookups() < mostLookups) {
      limit = std::min(limit, longestWanted());
      if (flood.isExhausted() || flood.depth() > limit) {
        prove(flood.isExhausted() ? flood.leastPruned() : std::min(flood.leastPruned(), flood.depth()));
        return true;
      }
      if (!advance(flood, {&bound_, limit})) break;
      if (flood.hasArrived()) {
        finishBy(flood.trail());
      } else {
        prove(flood.depth());
      }
    }
    return false;
  }

  // Whether the bound makes it so many times less work to get as deep as the flood has.
  bool prunesWell(const LongFlood& flood, int times) {
    if (!bound_.movesFrom) return false;
    LongFlood trial(*space_, space_->start());
    return floodUpTo(trial, flood.depth(), flood.lookups() / times);
  }

  // Each round should be several times the work of the last, or most of the time would go on doing things
  // again.
  void deepen() {
    constexpr std::uint64_t kSlightRound = 20'000;
    int stride = 1;
    for (std::uint64_t lastRound = 0; !isOver();) {
      LongFlood round(*space_, space_->start());
      floodUpTo(round, found_->lowerBound + stride - 1, kNoEnd);
      if (round.lookups() > kSlightRound && 2 * round.lookups() < 5 * lastRound) stride *= 2;
      if (round.lookups() > 8 * lastRound) stride = std::max(1, stride / 2);
      lastRound = round.lookups();
    }
  }

  // The side with the smaller frontier adds a whole layer. So the first state that both have is on a shortest
  // way.
  void meetInTheMiddle(const StateSpace::Words& goal) {
    std::array<LongFlood, 2> sides{LongFlood(*space_, space_->start()), LongFlood(*space_, goal)};
    while (!isOver()) {
      const bool forwards = sides[0].frontier() <= sides[1].frontier();
      LongFlood& side = sides[forwards ? 0 : 1];
      const LongFlood& other = sides[forwards ? 1 : 0];
      if (side.isExhausted()) return prove(LowerBound::kDead);
      for (const int depth = side.depth(); side.depth() == depth && !isOver();) {
        if (!advance(side, {.seeksWin = false, .other = &other, .otherBytes = other.bytes()})) return;
        if (side.hasArrived())
          return finishBy(forwards ? side.trail(&other) : reversed(side.trail(&other), side));
        prove(side.depth() + other.depth() - 1);
      }
    }
  }

  static Trail reversed(Trail trail, const LongFlood& from) {
    trail.pop_back();
    std::ranges::reverse(trail);
    trail.push_back(from.markOfStart());
    return trail;
  }

  StateSpace* space_;
  PathSearch* found_;
  const PathWish* wish_;
  Budget* budget_;
  LowerBound bound_;
  std::optional<AnytimeSearch> anytime_;
  std::uint64_t lastBlock_ = 0;
  bool isHopeless_ = false;
};

}  // namespace

PathSearch searchLong(StateSpace& space, const HandOver& handOver, PathSearch known, const PathWish& wish,
                      Budget& budget) {
  if (!fitsInMemory([&] { LongSearch(space, known, wish, budget).run(handOver); }))
    known.shortfall = Shortfall::Memory;
  return known;
}

Count countLong(const StateSpace& space, const HandOver& handOver, Budget& budget) {
  std::uint32_t states = 1;
  bool whole = false;
  fitsInMemory([&] {
    LongFlood flood(space);
    handOver(flood);
    states = flood.size();
    while (!flood.isExhausted()) {
      if (flood.advance({.seeksWin = false}, budget)) return;
      states = flood.size();
    }
    whole = true;
  });
  return Tally(states).toCount(whole);
}

}  // namespace parsmith
