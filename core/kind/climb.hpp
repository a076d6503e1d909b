#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>

#include "core/base/rng.hpp"
#include "core/search/budget.hpp"

namespace parsmith {

// How a design falls short of the one that a generator is after.
struct Flaws {
  // How far its difficulty is from the best, in moves or the like.
  int miss = 0;
  bool outsideWindow = false;
  // Broken promises, which make it useless.
  int grave = 0;
  // What a designer would rather be without, such as an idle tile.
  int slight = 0;

  int cost() const { return miss + (outsideWindow ? 1 : 0) + 100 * grave + 3 * slight; }
  auto rank() const { return std::tuple(grave > 0, outsideWindow, cost()); }
};

struct Pace {
  // The climb ends when this much work has brought no better design.
  std::int64_t patience = 0;
  // Now and then it takes a design that costs this much more than the best, to get off a low summit.
  int slack = 0;
};

// Changes a design a little at a time, and keeps the changes that do no harm. A climber has
//   fresh() and varied(design), which give a design or nothing;
//   judge(design, bar), which gives its Flaws, or may give nothing if they cost more than the bar;
//   work(), which grows with all that it does, and is the same on every machine.
// Returns the best design that has no grave flaw.
template <class Climber>
auto climb(Climber& climber, Pace pace, Rng& rng, Budget& budget) {
  decltype(climber.fresh()) current;
  decltype(current) best;
  Flaws bestFlaws{.grave = 1'000};
  int currentCost = bestFlaws.cost();
  int leastCost = currentCost;
  std::int64_t lastGain = climber.work();
  while (bestFlaws.cost() > 0 && budget.allows()) {
    const bool willDo = best && !bestFlaws.outsideWindow;
    if (climber.work() - lastGain > (willDo ? pace.patience / 4 : pace.patience)) break;
    auto next = current ? climber.varied(*current) : climber.fresh();
    const int bar = std::max(currentCost, rng.oneIn(4) ? leastCost + pace.slack : 0);
    const std::optional<Flaws> flaws = next ? climber.judge(*next, bar) : std::nullopt;
    if (!flaws || flaws->cost() > bar) continue;
    current = std::move(next);
    currentCost = flaws->cost();
    if (currentCost < leastCost) lastGain = climber.work();
    leastCost = std::min(leastCost, currentCost);
    if (flaws->grave > 0 || flaws->rank() >= bestFlaws.rank()) continue;
    best = current;
    bestFlaws = *flaws;
  }
  return best;
}

}  // namespace parsmith
