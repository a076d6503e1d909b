#include "tests/bench/scale_figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include <fstream>
#include <stdexcept>
#include <thread>

#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"

namespace parsmith::bench {
namespace {

constexpr Limits kRoomy{.seconds = 600, .bytes = 4096 * kMebibyte};

struct Cost {
  double states = 0;
  double seconds = 0;
  double bytes = 0;
};

// Counts states for so many polls. No bound cuts that short.
Cost costOf(const MoveSearch& search, std::int64_t polls, Control* control = nullptr) {
  resetPeakMemory();
  Budget budget = Budget(kRoomy, control).metered(polls);
  const double start = now();
  const Count states = search.countStates(budget);
  if (states.exact) throw std::logic_error("a large search ended early");
  return {std::stod(states.digits), now() - start, peakMemory()};
}

Cost leastCostOf(const MoveSearch& search, std::int64_t polls, Control* control = nullptr) {
  return std::ranges::min({costOf(search, polls, control), costOf(search, polls, control)}, {},
                          &Cost::seconds);
}

// From the request until the thread has ended, with its memory given back.
double secondsToStop(const Level& level, double after) {
  Control control;
  std::jthread solver([&] { analyse(level, Thoroughness::Full, Budget(kRoomy, &control)); });
  std::this_thread::sleep_for(std::chrono::duration<double>(after));
  const double start = now();
  control.stop = true;
  solver.join();
  return now() - start;
}

}  // namespace

double peakMemory() {
  std::ifstream status("/proc/self/status");
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kibibytes) return 1024 * kibibytes;
  }
  throw std::runtime_error("cannot read the peak memory");
}

void resetPeakMemory() { std::ofstream("/proc/self/clear_refs") << "5"; }

void scaleFigures(Table& table, const std::string& title, const Level& level) {
  const auto& kind = dynamic_cast<const sliding::SlidingKind&>(*level.kind);
  if (anyError(kind.validate(level))) throw std::logic_error(kind.validate(level).front().message);
  const auto search = kind.rulesBySize().on(
      level, [](const auto& rules, const auto& board) { return rules.searchFrom(board, {}); });
  const Cost small = leastCostOf(*search, 3'000);
  const Cost large = leastCostOf(*search, 30'000);
  Scheduler scheduler({.threads = 2});
  Control control{.helpers = scheduler.helpers()};
  const Cost shared = leastCostOf(*search, 30'000, &control);
  if (shared.states != large.states) throw std::logic_error("two threads found other states than one");
  Table::figuresOf(title);
  table.figure("Peak bytes a state", large.bytes / large.states, Goal{32},
               fmt::format("{:.1f} million states", large.states / 1e6));
  table.figure("Time for ten times the states",
               10 * (large.seconds / large.states) / (small.seconds / small.states), Goal{15},
               fmt::format("{:.1f} million in {:.0f} ms, {:.1f} million in {:.0f} ms", small.states / 1e6,
                           1000 * small.seconds, large.states / 1e6, 1000 * large.seconds));
  table.figure("One thread against two", large.seconds / shared.seconds, Goal{1.6, Goal::Side::AtLeast},
               fmt::format("{:.0f} ms / {:.0f} ms", 1000 * large.seconds, 1000 * shared.seconds));
  constexpr int kStops = 4;
  double slowest = 0;
  for (int stop = 1; stop <= kStops; ++stop)
    slowest = std::max(slowest, secondsToStop(level, large.seconds * stop / kStops));
  table.figure("Milliseconds to stop", 1000 * slowest, Goal{10},
               fmt::format("the worst of {}, up to {:.0f} ms in", kStops, 1000 * large.seconds));
}

}  // namespace parsmith::bench
