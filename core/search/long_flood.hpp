#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "core/search/parent_list.hpp"
#include "core/search/state_set.hpp"
#include "core/search/state_space.hpp"

namespace parsmith {

// Part of each state's hash, for the states on a way. It is all that is needed to find that way again.
using Trail = std::vector<std::uint8_t>;

// The moves from the start that follow the trail to a win. Nothing if the rules were interrupted.
std::optional<MovePath> followTrail(const StateSpace& space, const Trail& trail);

// A breadth-first search on several threads, which finds its states in the same order as one thread would.
//
// The table is cut into shards by hash. A block of parents is expanded in runs, one to a thread, and their
// successors are then looked up a shard to a thread. Where moves are reversible, a state's neighbours are at
// most one layer back, so older layers are forgotten once memory grows short.
class LongFlood {
 public:
  struct Aim {
    // States that it shows cannot win within the limit are left out.
    const LowerBound* bound = nullptr;
    int costLimit = std::numeric_limits<int>::max();
    bool seeksWin = true;
    // It stops at the first state that this one has too.
    const LongFlood* other = nullptr;
    // Work that takes its turn with the flood's own, twice a block.
    std::function<void(Budget&)> beside;
    // The memory that the rest of the search holds.
    std::size_t otherBytes = 0;
  };

  // It has no states yet.
  explicit LongFlood(const StateSpace& space);
  LongFlood(const StateSpace& space, const StateSpace::Words& start);

  // To go on from another flood: each of its states with its hint, in order, and then the rest.
  void adopt(const std::uint64_t* row, bool isExpanded);
  void resume(ParentList parents, std::uint32_t layerEnd, int depth, std::uint64_t lookups);

  // Expands one block, which keeps to one layer. After a shortfall it cannot go on.
  std::optional<Shortfall> advance(const Aim& aim, Budget& budget);

  bool hasArrived() const { return hasArrived_; }
  bool isExhausted() const { return next_ == size(); }
  // That of the states that it finds next, or of the one at which it has arrived.
  int depth() const { return depth_; }
  // The least cost of a win through any state that the limit has left out.
  int leastPruned() const { return leastPruned_; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(marks_.size()); }
  std::uint32_t frontier() const { return size() - next_; }
  std::uint64_t lookups() const { return lookups_; }
  std::size_t bytes() const;
  std::uint8_t markOfStart() const { return marks_[0]; }

  // From its start, which is left out, to where it has arrived. With another flood, it goes on to that one's
  // start.
  Trail trail(const LongFlood* other = nullptr) const;

 private:
  static constexpr std::size_t kShards = 8;
  static constexpr std::size_t kRuns = 16;
  // For each shard, how many states it had by some point.
  using Cursors = std::array<std::uint32_t, kShards>;

  struct Run {
    std::uint32_t firstParent = 0;
    std::uint32_t endParent = 0;
    Cursors cursors{};
    RowBuffer parents;
    RowBuffer successors;
    // Each row is a hash, an index of a successor, and its state.
    std::vector<RowBuffer> byShard;
    // For each successor: its mark, plus kNew once it is known to be new, and kMet if the other flood has it.
    std::vector<std::uint16_t> findings;
  };
  struct alignas(64) Shard {
    StateSet<Row, RowList> seen;
    std::uint32_t forgotten = 0;
    // The new successors of this block: a run, an index in it, and whether the other flood has it.
    struct Found {
      std::uint32_t successor;
      std::uint16_t run;
      std::uint16_t flags;
    };
    std::vector<Found> found;
    std::size_t pruned = 0;
    int leastPruned = LowerBound::kDead;
    bool isStopped = false;
  };

  Row stateAt(std::size_t shard, std::uint32_t index) const;
  std::size_t cutRuns();
  void expand(Run& run) const;
  void lookUp(std::size_t shard, std::size_t runs, const Aim& aim, Budget& budget);
  void weighPruning();
  void number(std::size_t runs, const Aim& aim);
  bool startLayer(Budget& budget);
  bool forgetOldLayers(Budget& budget);
  Trail trailTo(std::uint32_t state) const;

  const StateSpace* space_;
  StateSpace::Traits traits_;
  std::vector<Shard> shards_;
  std::vector<Run> runs_;
  // For every state in order, a byte of its hash, which also tells its shard.
  ChunkedList<std::uint8_t> marks_;
  ParentList parents_;
  // Those of the states from `firstHint_` on.
  RowList hints_;
  std::uint32_t firstHint_ = 0;
  // The first state that is still to be expanded.
  std::uint32_t next_ = 0;
  std::uint32_t layerEnd_ = 0;
  Cursors atNext_{};
  Cursors atLayer_{};
  std::uint32_t parentsPerRun_ = 16;
  int depth_ = 0;
  int leastPruned_ = LowerBound::kDead;
  std::uint64_t lookups_ = 0;
  bool isPruning_ = false;
  int blocksUnpruned_ = 0;
  bool hasArrived_ = false;
  StateSpace::Words arrival_;
};

}  // namespace parsmith
