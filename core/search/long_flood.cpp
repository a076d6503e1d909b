#include "core/search/long_flood.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace parsmith {
namespace {

// A block takes a few milliseconds, so that waking a helper costs little, and a stop is still soon.
constexpr std::size_t kLookupsPerRun = 3000;
constexpr std::size_t kLookupsPerPoll = 640;
constexpr std::uint16_t kNew = 0x100;
constexpr std::uint16_t kMet = 0x200;

// The table takes its slots from the hash's highest bits, and its tags from below these.
std::uint8_t markOf(std::uint64_t hash) { return static_cast<std::uint8_t>(hash >> 32U); }

// Marks are short, so a wrong move may pass for a step or two.
bool followFrom(const StateSpace& space, const std::uint64_t* start, const Trail& trail, MovePath& path) {
  std::vector<RowBuffer> moves(trail.size(), RowBuffer(1 + space.traits().stateWords));
  std::vector<std::size_t> tried(trail.size());
  space.listMoves(start, moves[0]);
  for (std::size_t step = 0; !space.interruption();) {
    if (tried[step] == moves[step].size()) {
      if (step-- == 0) return false;
      continue;
    }
    const std::uint64_t* move = moves[step][tried[step]++];
    if (markOf(space.foldedHash(move + 1)) != trail[step]) continue;
    path[step] = static_cast<MoveCode>(move[0] / 2);
    if (step + 1 < trail.size()) {
      tried[++step] = 0;
      space.listMoves(move + 1, moves[step]);
    } else if (move[0] % 2 == 1) {
      return true;
    }
  }
  return false;
}

// Returns whether a state of that least cost is kept.
bool keepsOrPrunes(auto& shard, int cost, int limit) {
  if (cost <= limit && cost < LowerBound::kDead) return true;
  shard.leastPruned = std::min(shard.leastPruned, cost);
  ++shard.pruned;
  return false;
}

}  // namespace

std::optional<MovePath> followTrail(const StateSpace& space, const Trail& trail) {
  MovePath path(trail.size());
  return followFrom(space, space.start().data(), trail, path) ? std::optional(path) : std::nullopt;
}

LongFlood::LongFlood(const StateSpace& space)
    : space_(&space), traits_(space.traits()), hints_(traits_.hintWords) {
  const std::size_t width = traits_.stateWords + traits_.hintWords;
  shards_.reserve(kShards);
  while (shards_.size() < kShards)
    shards_.push_back({StateSet<Row, RowList>(2040, RowList(traits_.stateWords))});
  runs_.assign(kRuns, {.parents = RowBuffer(width),
                       .successors = RowBuffer(1 + width),
                       .byShard = std::vector(kShards, RowBuffer(2 + traits_.stateWords))});
}

LongFlood::LongFlood(const StateSpace& space, const StateSpace::Words& start) : LongFlood(space) {
  StateSpace::Words row = start;
  row.resize(traits_.stateWords + traits_.hintWords);
  adopt(row.data(), false);
  resume({}, 1, 1, 0);
}

void LongFlood::adopt(const std::uint64_t* row, bool isExpanded) {
  const Row state{row, traits_.stateWords};
  const std::uint8_t mark = markOf(state.hash());
  auto& seen = shards_[mark % kShards].seen;
  if (seen.growthFor(1) > 0) {
    Budget ample({.seconds = 1e9});
    seen.makeRoom(ample, 0);
  }
  seen.insert(state);
  marks_.push(mark);
  if (isExpanded) {
    ++atNext_[mark % kShards];
    firstHint_ = ++next_;
  } else if (traits_.hintWords > 0) {
    hints_.push({row + traits_.stateWords, traits_.hintWords});
  }
}

void LongFlood::resume(ParentList parents, std::uint32_t layerEnd, int depth, std::uint64_t lookups) {
  parents_ = std::move(parents);
  layerEnd_ = next_ < layerEnd ? layerEnd : size();
  depth_ = next_ < layerEnd ? depth : depth + 1;
  lookups_ = lookups;
}

Row LongFlood::stateAt(std::size_t shard, std::uint32_t index) const {
  return shards_[shard].seen[index - shards_[shard].forgotten];
}

std::size_t LongFlood::bytes() const {
  std::size_t bytes = marks_.bytes() + parents_.bytes() + hints_.bytes();
  for (const Shard& shard : shards_) bytes += shard.seen.bytes();
  // A successor is held once more, with its shard.
  for (const Run& run : runs_) bytes += run.parents.bytes() + 2 * run.successors.bytes();
  return bytes;
}

std::size_t LongFlood::cutRuns() {
  const std::uint32_t evenShare = std::max<std::uint32_t>(64, (layerEnd_ - next_) / kRuns + 1);
  const std::uint32_t length = std::min(parentsPerRun_, evenShare);
  std::size_t runs = 0;
  for (; runs < kRuns && next_ < layerEnd_; ++runs) {
    Run& run = runs_[runs];
    run.firstParent = next_;
    run.endParent = std::min(layerEnd_, next_ + length);
    run.cursors = atNext_;
    for (; next_ < run.endParent; ++next_) ++atNext_[marks_[next_] % kShards];
  }
  return runs;
}

void LongFlood::expand(Run& run) const {
  run.parents.clear();
  run.successors.clear();
  for (std::uint32_t parent = run.firstParent; parent < run.endParent; ++parent) {
    const std::size_t shard = marks_[parent] % kShards;
    std::uint64_t* row = run.parents.add();
    stateAt(shard, run.cursors[shard]++).copyTo(row);
    if (traits_.hintWords > 0) hints_[parent - firstHint_].copyTo(row + traits_.stateWords);
  }
  space_->expand(run.parents, run.successors);

  for (RowBuffer& rows : run.byShard) rows.clear();
  run.findings.resize(run.successors.size());
  for (std::size_t index = 0; index < run.successors.size(); ++index) {
    const Row state{run.successors[index] + 1, traits_.stateWords};
    const std::uint64_t hash = state.hash();
    run.findings[index] = markOf(hash);
    std::uint64_t* row = run.byShard[markOf(hash) % kShards].add();
    row[0] = hash;
    row[1] = index;
    state.copyTo(row + 2);
  }
}

[[gnu::flatten]] void LongFlood::lookUp(std::size_t shard, std::size_t runs, const Aim& aim, Budget& budget) {
  // Memory is asked for this far ahead, so that the waits for it overlap.
  constexpr std::size_t kAhead = 12;
  Shard& own = shards_[shard];
  auto& seen = own.seen;
  own.found.clear();
  own.pruned = 0;
  const auto isWanted = [&](Row state) {
    return keepsOrPrunes(own, isPruning_ ? depth_ + aim.bound->movesFrom(state.words) : 0, aim.costLimit);
  };
  for (std::size_t run = 0; run < runs; ++run) {
    own.isStopped = run % 8 == 0 && !budget.allows();
    if (own.isStopped) return;
    const RowBuffer& rows = runs_[run].byShard[shard];
    for (std::size_t i = 0; i < std::min(rows.size(), 2 * kAhead); ++i) seen.prepare(rows[i][0]);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (i + 2 * kAhead < rows.size()) seen.prepare(rows[i + 2 * kAhead][0]);
      if (i + kAhead < rows.size() && seen.outgrowsCache()) seen.prepareMatch(rows[i + kAhead][0]);
      if (!seen.makeRoom(budget, 0)) {
        own.isStopped = true;
        return;
      }
      const Row state{rows[i] + 2, traits_.stateWords};
      if (!seen.insertIf(state, rows[i][0], isWanted)) continue;
      const bool met = aim.other != nullptr && aim.other->shards_[shard].seen.find(state, rows[i][0]);

      own.found.push_back({static_cast<std::uint32_t>(rows[i][1]), static_cast<std::uint16_t>(run),
                           static_cast<std::uint16_t>(kNew | (kMet * static_cast<unsigned>(met)))});
    }
  }
}

// Leaving a state in is always safe. So a bound that has hardly paid for itself gets a rest.
void LongFlood::weighPruning() {
  std::size_t pruned = 0;
  std::size_t kept = 0;
  for (const Shard& shard : shards_) {
    pruned += shard.pruned;
    kept += shard.found.size();
    leastPruned_ = std::min(leastPruned_, shard.leastPruned);
  }
  blocksUnpruned_ = kept > 2000 && 50 * pruned < kept ? 2 : 0;
}

void LongFlood::number(std::size_t runs, const Aim& aim) {
  for (const Shard& shard : shards_) {
    for (const auto [successor, run, flags] : shard.found) runs_[run].findings[successor] |= flags;
  }
  for (const Run& run : std::span(runs_).first(runs)) {
    for (std::size_t index = 0; index < run.findings.size(); ++index) {
      if (run.findings[index] < kNew) continue;
      const std::uint64_t* row = run.successors[index];
      if (aim.seeksWin || aim.other != nullptr)
        parents_.add(size(), run.firstParent + static_cast<std::uint32_t>(row[0] / 2));
      marks_.push(static_cast<std::uint8_t>(run.findings[index]));
      if (traits_.hintWords > 0) hints_.push({row + 1 + traits_.stateWords, traits_.hintWords});
      if (run.findings[index] < kMet && (!aim.seeksWin || row[0] % 2 == 0)) continue;
      hasArrived_ = true;
      arrival_.assign(row + 1, row + 1 + traits_.stateWords);
      return;
    }
  }
}

std::optional<Shortfall> LongFlood::advance(const Aim& aim, Budget& budget) {
  const std::uint32_t firstParent = next_;
  const std::size_t runs = cutRuns();
  const auto share = [&](std::size_t count, const std::function<void(std::size_t, Budget&)>& work) {
    // The work beside is the longest, so it starts first.
    const auto task = [&](std::size_t index, Budget& own) {
      if (index > 0) return work(index - 1, own);
      if (aim.beside) aim.beside(own);
    };
    budget.share(count + 1, task, traits_.isShareable && runs > 4);
  };
  // If a helper's budget has ended, so has this one, which is asked before any successor is used.
  share(runs, [&](std::size_t run, Budget& own) {
    if (own.allows()) expand(runs_[run]);
  });
  if (const auto cause = space_->interruption()) return cause;

  std::size_t lookups = 0;
  for (const Run& run : std::span(runs_).first(runs)) lookups += run.successors.size();
  budget.spend(
      static_cast<std::int64_t>((lookups_ + lookups) / kLookupsPerPoll - lookups_ / kLookupsPerPoll));
  lookups_ += lookups;
  parentsPerRun_ = static_cast<std::uint32_t>(
      std::clamp<std::size_t>(kLookupsPerRun * (next_ - firstParent) / (lookups + 1), 1, kLookupsPerRun));
  std::size_t needed = bytes() + space_->bytes() + aim.otherBytes;
  for (const Shard& shard : shards_) needed += shard.seen.growthFor(lookups / kShards);
  if (size() + lookups > std::numeric_limits<std::uint32_t>::max()) return Shortfall::Memory;
  if (!budget.allows(needed)) return budget.shortfall();

  isPruning_ = aim.bound != nullptr && aim.bound->canPrune(aim.costLimit - depth_) && --blocksUnpruned_ < 0;
  share(kShards, [&](std::size_t shard, Budget& own) { lookUp(shard, runs, aim, own); });
  if (std::ranges::any_of(shards_, &Shard::isStopped))
    return budget.allows() ? Shortfall::Memory : budget.shortfall();
  if (isPruning_) weighPruning();
  number(runs, aim);
  if (traits_.hintWords > 0) firstHint_ += hints_.dropFirst(next_ - firstHint_);
  if (hasArrived_ || next_ < layerEnd_ || startLayer(budget)) return std::nullopt;
  return budget.allows() ? Shortfall::Memory : budget.shortfall();
}

bool LongFlood::startLayer(Budget& budget) {
  layerEnd_ = size();
  ++depth_;
  if (traits_.isReversible && 2 * bytes() > budget.mostBytes() && !forgetOldLayers(budget)) return false;
  atLayer_ = atNext_;
  return true;
}

// `atLayer_` is still where the layer before this one starts.
bool LongFlood::forgetOldLayers(Budget& budget) {
  if (4 * (atLayer_[0] - shards_[0].forgotten) < shards_[0].seen.size()) return true;
  budget.share(
      kShards,
      [&](std::size_t index, Budget& own) {
        Shard& shard = shards_[index];
        const auto dropped = shard.seen.forgetFirst(atLayer_[index] - shard.forgotten, own);
        shard.forgotten += dropped.value_or(0);
        shard.isStopped = !dropped;
      },
      true);
  return std::ranges::none_of(shards_, &Shard::isStopped);
}

Trail LongFlood::trailTo(std::uint32_t state) const {
  Trail trail;
  for (const std::uint32_t passed : parents_.wayTo(state)) trail.push_back(marks_[passed]);
  return trail;
}

Trail LongFlood::trail(const LongFlood* other) const {
  Trail trail = trailTo(size() - 1);
  if (other == nullptr) return trail;
  const std::size_t shard = trail.back() % kShards;
  const Shard& there = other->shards_[shard];
  std::uint32_t before = there.forgotten + there.seen.find({arrival_.data(), arrival_.size()}).value();
  std::uint32_t meeting = 0;
  while (other->marks_[meeting] % kShards != shard || before-- > 0) ++meeting;
  Trail back = other->trailTo(meeting);
  back.insert(back.begin(), other->marks_[0]);
  trail.insert(trail.end(), back.rbegin() + 1, back.rend());
  return trail;
}

}  // namespace parsmith
