#include "core/search/anytime.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/search/out_of_memory.hpp"
#include "core/search/position_map.hpp"

namespace parsmith {
namespace {

constexpr std::size_t kFirstWidth = 50;
// A beam that is this deep with no win is lost, and a wider one will do better.
constexpr std::size_t kDeepestBeam = 1000;
// With the spare room of the lists that hold it.
constexpr std::size_t kBytesPerStep = 32;

}  // namespace

struct AnytimeSearch::Step {
  std::uint32_t to = 0;
  MoveCode move = 0;
  bool isNew = false;
  bool wins = false;
};

// The moves of the states that have been expanded.
struct AnytimeSearch::Neighbourhood {
  std::vector<Step> steps;
  // By state: where its steps start and end.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> ranges;

  bool has(std::uint32_t state) const { return state < ranges.size() && ranges[state].second > 0; }
  std::span<const Step> of(std::uint32_t state) const {
    return has(state)
               ? std::span(steps).subspan(ranges[state].first, ranges[state].second - ranges[state].first)
               : std::span<const Step>();
  }
  void add(std::uint32_t state, const std::vector<Step>& own) {
    if (state >= ranges.size()) ranges.resize(state + 1);
    ranges[state] = {static_cast<std::uint32_t>(steps.size()),
                     static_cast<std::uint32_t>(steps.size() + own.size())};
    steps.insert(steps.end(), own.begin(), own.end());
  }

  // There must be a way.
  MovePath shortestWin() const {
    PositionMap tree{.arrivals = {{}}};
    std::vector<std::uint32_t> queue{0};
    std::vector<bool> seen(ranges.size());
    seen[0] = true;
    for (std::uint32_t next = 0;; ++next) {
      for (const Step& step : of(queue.at(next))) {
        if (!step.wins && (!has(step.to) || seen[step.to])) continue;
        tree.arrivals.push_back({next, step.move});
        if (step.wins) return tree.pathTo(tree.size() - 1);
        seen[step.to] = true;
        queue.push_back(step.to);
      }
    }
  }
};

// One beam or one shortening, which goes on a state at a time. Its states are numbered as it meets them, from
// 0 for the start.
class AnytimeSearch::Attempt {
 public:
  explicit Attempt(StateSpace& space)
      : space_(&space),
        width_(space.traits().stateWords),
        seen_(StateSet<Row, RowList>::kHeadroom, RowList(width_)),
        moves_(1 + width_) {
    seen_.insert({space.start().data(), width_});
  }
  virtual ~Attempt() = default;

  // Expands one state, and returns the work that took.
  virtual std::int64_t step(Budget& budget) = 0;
  virtual std::size_t bytes() const = 0;

  bool isOver = false;
  // There is no point in another.
  bool isLast = false;
  std::optional<MovePath> win;

 protected:
  // False if it could not, which ends the whole search.
  bool expand(std::uint32_t state, Budget& budget) {
    space_->listMoves(seen_[state].words, moves_);
    isOver = isLast = space_->interruption().has_value();
    // The proof may never come to that move, so it must not be held up by it.
    if (isOver) space_->resume();
    steps_.clear();
    for (std::size_t i = 0; i < moves_.size() && !isOver; ++i) {
      isOver = isLast = !seen_.makeRoom(budget, 0);
      if (isOver) break;
      const auto entry = seen_.insert({moves_[i] + 1, width_});
      steps_.push_back(
          {entry.index, static_cast<MoveCode>(moves_[i][0] / 2), entry.isNew, moves_[i][0] % 2 == 1});
    }
    return !isOver;
  }

  // Those of the last expansion.
  const std::vector<Step>& steps() const { return steps_; }
  std::int64_t workOfSteps() const { return 1 + static_cast<std::int64_t>(steps_.size()); }
  const std::uint64_t* wordsOf(std::uint32_t state) const { return seen_[state].words; }
  StateSpace& space() const { return *space_; }
  std::size_t bytesOfStates() const { return seen_.bytes(); }

 private:
  StateSpace* space_;
  std::size_t width_;
  StateSet<Row, RowList> seen_;
  RowBuffer moves_;
  std::vector<Step> steps_;
};

class AnytimeSearch::Beam final : public Attempt {
 public:
  // It looks only for wins that are shorter than `tooLong`.
  Beam(StateSpace& space, const LowerBound* bound, std::size_t width, std::size_t tooLong)
      : Attempt(space), bound_(bound), width_(width), tooLong_(tooLong) {}

  std::int64_t step(Budget& budget) override {
    const std::uint32_t from = layer_[next_++].second;
    if (!expand(from, budget)) return 0;
    for (const Step& step : steps()) {
      if (step.isNew && !isOver) take(from, step);
    }
    if (next_ == layer_.size() && !isOver) nextLayer();
    return workOfSteps();
  }

  std::size_t bytes() const override { return bytesOfStates() + tree_.size() * kBytesPerStep; }

 private:
  // An estimate, and its state.
  using Ranked = std::pair<std::int64_t, std::uint32_t>;

  void take(std::uint32_t from, const Step& step) {
    tree_.arrivals.push_back({from, step.move});
    if (step.wins) {
      win = tree_.pathTo(step.to);
      isOver = true;
      return;
    }
    const std::int64_t least = bound_ != nullptr ? bound_->movesFrom(wordsOf(step.to)) : 0;
    if (depth_ + static_cast<std::size_t>(least) >= tooLong_) return;
    fresh_.emplace_back(space().estimate(wordsOf(step.to)) + (least > 0 ? least * bound_->weight : 0),
                        step.to);
  }

  void nextLayer() {
    wasCut_ = wasCut_ || fresh_.size() > width_;
    const auto end = fresh_.begin() + static_cast<std::ptrdiff_t>(std::min(width_, fresh_.size()));
    std::ranges::nth_element(fresh_, end);
    std::sort(fresh_.begin(), end);
    layer_.assign(fresh_.begin(), end);
    fresh_.clear();
    next_ = 0;
    isOver = layer_.empty() || ++depth_ >= tooLong_;
    // One that left nothing out was a whole search, and a wider one would find no more.
    isLast = isOver && !wasCut_;
  }

  const LowerBound* bound_;
  std::size_t width_;
  std::size_t tooLong_;
  PositionMap tree_{.arrivals = {{}}};
  std::vector<Ranked> layer_{{0, 0}};
  std::vector<Ranked> fresh_;
  std::size_t next_ = 0;
  std::size_t depth_ = 1;
  bool wasCut_ = false;
};

class AnytimeSearch::Shortening final : public Attempt {
 public:
  Shortening(StateSpace& space, MovePath path, std::size_t size)
      : Attempt(space), path_(std::move(path)), size_(size) {}

  // It walks the path first, and then spreads out from it.
  std::int64_t step(Budget& budget) override {
    const bool isWalking = walked_ < path_.size();
    if (!isWalking && next_ >= std::min(queue_.size(), size_)) {
      win = near_.shortestWin();
      isOver = true;
      return 1;
    }
    const std::uint32_t state = isWalking ? onPath_ : queue_[next_++];
    const bool isKnown = near_.has(state);
    if (!isKnown && !visit(state, budget)) return 0;
    if (isWalking) onPath_ = std::ranges::find(near_.of(state), path_[walked_++], &Step::move)->to;
    return isKnown ? 1 : workOfSteps();
  }

  std::size_t bytes() const override { return bytesOfStates() + near_.steps.size() * kBytesPerStep; }

 private:
  bool visit(std::uint32_t state, Budget& budget) {
    if (!expand(state, budget)) return false;
    near_.add(state, steps());
    for (const Step& step : steps()) {
      if (step.isNew && !step.wins) queue_.push_back(step.to);
    }
    return true;
  }

  MovePath path_;
  std::size_t size_;
  Neighbourhood near_;
  std::vector<std::uint32_t> queue_;
  std::size_t next_ = 0;
  std::size_t walked_ = 0;
  std::uint32_t onPath_ = 0;
};

AnytimeSearch::AnytimeSearch(StateSpace& space, std::size_t mostBytes)
    : space_(&space), mostBytes_(mostBytes), width_(kFirstWidth) {}

AnytimeSearch::~AnytimeSearch() = default;

void AnytimeSearch::steerBy(const LowerBound& bound) {
  bound_ = &bound;
  if (bound.weight == 0) return;
  // With a better estimate, a narrow beam is worth another try.
  attempt_.reset();
  width_ = kFirstWidth;
}

std::size_t AnytimeSearch::bytes() const { return attempt_ ? attempt_->bytes() : 0; }

void AnytimeSearch::advance(std::int64_t work, Budget& budget) {
  granted_ += work;
  const bool fits = fitsInMemory([&] {
    while (work_ < granted_ && !isStopped_) {
      if (!attempt_) startAttempt();
      const std::int64_t done = attempt_->step(budget);
      work_ += done;
      workOnBeams_ += isBeam_ ? done : 0;
      if (attempt_->isOver) endAttempt();
    }
  });
  isStopped_ = isStopped_ || !fits || bytes() > mostBytes_;
  if (isStopped_) attempt_.reset();
}

void AnytimeSearch::startAttempt() {
  isBeam_ = !best_ || 2 * workOnBeams_ <= work_;
  if (best_ && !isBeam_) {
    attempt_ = std::make_unique<Shortening>(*space_, *best_, neighbourhood_);
  } else {
    attempt_ = std::make_unique<Beam>(*space_, bound_, std::exchange(width_, 2 * width_),
                                      best_ ? best_->size() : kDeepestBeam);
  }
}

void AnytimeSearch::endAttempt() {
  isStopped_ = attempt_->isLast;
  if (attempt_->win && (!best_ || attempt_->win->size() < best_->size())) {
    best_ = std::move(attempt_->win);
  } else if (!isBeam_) {
    neighbourhood_ *= 2;
  }
  attempt_.reset();
}

}  // namespace parsmith
