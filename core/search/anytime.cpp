#include "core/search/anytime.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/search/out_of_memory.hpp"
#include "core/search/position_map.hpp"

namespace parsmith {
namespace {

// A beam that is this deep with no win is lost, and a wider one will do better.
constexpr std::size_t kDeepestBeam = 1000;
// With the spare room of the lists that hold it.
constexpr std::size_t kBytesPerStep = 32;

// The moves of the states that have been expanded.
struct Neighbourhood {
  std::vector<StateSpace::Step> steps;
  // By state: where its steps start and end.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> ranges;

  bool has(std::uint32_t state) const { return state < ranges.size() && ranges[state].second > 0; }
  std::span<const StateSpace::Step> of(std::uint32_t state) const {
    return has(state)
               ? std::span(steps).subspan(ranges[state].first, ranges[state].second - ranges[state].first)
               : std::span<const StateSpace::Step>();
  }
  void add(std::uint32_t state, const std::vector<StateSpace::Step>& own) {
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
      for (const StateSpace::Step& step : of(queue.at(next))) {
        if (!step.wins && (!has(step.to) || seen[step.to])) continue;
        tree.arrivals.push_back({next, step.move});
        if (step.wins) return tree.pathTo(tree.size() - 1);
        seen[step.to] = true;
        queue.push_back(step.to);
      }
    }
  }
};

}  // namespace

void AnytimeSearch::advance(std::int64_t work, Budget& budget) {
  granted_ += work;
  while (work_ < granted_ && !isStopped_) {
    const std::int64_t before = work_;
    const bool beams = !best_ || 2 * workOnBeams_ <= work_;
    isStopped_ = !unlessOutOfMemory([&] { return beams ? runBeam(budget) : shorten(budget); }, false);
    workOnBeams_ += beams ? work_ - before : 0;
  }
  space_->clear();
}

bool AnytimeSearch::expand(std::uint32_t state, std::size_t otherBytes, Budget& budget) {
  if (++expansions_ % 64 == 0 && !budget.allows()) return false;
  if (!space_->expand(state, steps_, budget, otherBytes)) return false;
  work_ += 1 + static_cast<std::int64_t>(steps_.size());
  return true;
}

bool AnytimeSearch::takeSteps(std::uint32_t from, PositionMap& tree, std::vector<Ranked>& fresh) {
  for (const StateSpace::Step& step : steps_) {
    if (!step.isNew) continue;
    tree.arrivals.push_back({from, step.move});
    if (step.wins) {
      best_ = tree.pathTo(step.to);
      return true;
    }
    fresh.emplace_back(space_->estimate(step.to), step.to);
  }
  return false;
}

bool AnytimeSearch::runBeam(Budget& budget) {
  const std::size_t width = std::exchange(width_, 2 * width_);
  space_->clear();
  PositionMap tree{.arrivals = {{}}};
  std::vector<Ranked> layer{{0, 0}};
  std::vector<Ranked> next;
  bool wasCut = false;
  for (std::size_t depth = 1; !layer.empty() && depth < (best_ ? best_->size() : kDeepestBeam); ++depth) {
    next.clear();
    for (const auto& [estimate, state] : layer) {
      if (!expand(state, tree.size() * kBytesPerStep, budget)) return false;
      if (takeSteps(state, tree, next)) return true;
    }
    wasCut = wasCut || next.size() > width;
    const auto end = next.begin() + static_cast<std::ptrdiff_t>(std::min(width, next.size()));
    std::ranges::nth_element(next, end);
    std::sort(next.begin(), end);
    layer.assign(next.begin(), end);
  }
  // One that left nothing out was a whole search, and a wider one would find no more.
  return wasCut;
}

bool AnytimeSearch::shorten(Budget& budget) {
  const MovePath path = best_.value_or(MovePath());
  space_->clear();
  Neighbourhood near;
  std::vector<std::uint32_t> queue;
  const auto visit = [&](std::uint32_t state) {
    if (near.has(state)) return true;
    if (!expand(state, near.steps.size() * kBytesPerStep, budget)) return false;
    near.add(state, steps_);
    for (const StateSpace::Step& step : steps_) {
      if (step.isNew && !step.wins) queue.push_back(step.to);
    }
    return true;
  };
  std::uint32_t state = 0;
  for (const MoveCode move : path) {
    if (!visit(state)) return false;
    state = std::ranges::find(near.of(state), move, &StateSpace::Step::move)->to;
  }
  // The queue grows as it is read.
  for (std::size_t next = 0; next < std::min(queue.size(), neighbourhood_); ++next) {
    if (!visit(queue[next])) return false;
  }
  best_ = near.shortestWin();
  if (best_->size() == path.size()) neighbourhood_ *= 2;
  return true;
}

}  // namespace parsmith
