#include "core/kinds/sliding/hunt.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace parsmith::sliding {
namespace {

// Many short hunts find more than a few long ones, since each keeps to the family of boards that it met
// first.
constexpr std::int64_t kWorkPerHunt = 8'000'000;

class Pool {
 public:
  explicit Pool(Hunt plan) : plan_(plan) {}

  bool empty() const { return designs_.empty(); }

  const Design& next() {
    auto turn = queue_.extract(queue_.begin());
    ++turn.value().first;
    return designs_[queue_.insert(std::move(turn)).position->second];
  }

  // A board that is known takes the new position, so that its later changes start from somewhere else.
  void add(const Design& design, int cost) {
    const auto [place, isNew] =
        places_.try_emplace({design.positions, design.moves, design.par}, designs_.size());
    if (isNew) {
      queue_.emplace(cost * plan_.triesPerMove + static_cast<int>(design.positions) / plan_.positionsPerTry,
                     designs_.size());
      designs_.push_back(design);
    } else {
      designs_[place->second] = design;
    }
  }

 private:
  Hunt plan_;
  std::vector<Design> designs_;
  // Two designs with the same figures are most likely one board in two positions.
  std::map<std::tuple<std::uint32_t, std::size_t, int>, std::size_t> places_;
  // How soon each is due, and its place.
  std::set<std::pair<int, std::size_t>> queue_;
};

}  // namespace

std::optional<Design> hunt(Climber& climber, Hunt plan, Budget& budget) {
  Pool pool(plan);
  std::optional<Design> best;
  Flaws bestFlaws{.outsideWindow = true, .grave = 1'000};
  int leastCost = bestFlaws.cost();
  while (bestFlaws.outsideWindow && climber.work() < kWorkPerHunt && budget.allows()) {
    auto next = pool.empty() ? climber.fresh() : climber.varied(pool.next());
    const int bar = leastCost + plan.reach;
    const auto flaws = next ? climber.judge(*next, bar) : std::nullopt;
    if (!next || !flaws || flaws->cost() > bar || (flaws->grave > 0 && best)) continue;
    leastCost = std::min(leastCost, flaws->cost());
    pool.add(*next, flaws->cost());
    if (flaws->grave > 0 || flaws->rank() >= bestFlaws.rank()) continue;
    best = next;
    bestFlaws = *flaws;
  }
  return best;
}

}  // namespace parsmith::sliding
