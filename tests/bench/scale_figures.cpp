#include "tests/bench/scale_figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <thread>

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

Cost costOf(const MoveSearch& search, int costLimit) {
  resetPeakMemory();
  Budget budget(kRoomy);
  // Processor time, since these runs are too long to repeat until one has the machine to itself.
  const std::clock_t start = std::clock();
  const PathSearch found = search.shortest(costLimit, budget);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  if (found.shortfall != Shortfall::CostLimit) throw std::logic_error("a large search ended early");
  return {static_cast<double>(found.effort.states), seconds, peakMemory()};
}

// The first search to end on a whole layer with at least this many states. `limit` is where to start looking.
Cost costOfReaching(const MoveSearch& search, double states, int& limit) {
  for (;; ++limit) {
    if (const Cost cost = costOf(search, limit); cost.states >= states) return cost;
  }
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
  const auto search = kind.searchFrom(kind.boardOf(level), {});
  int limit = 1;
  Cost small = costOfReaching(*search, 1e6, limit);
  small.seconds = std::min(small.seconds, costOf(*search, limit).seconds);
  Cost large = costOfReaching(*search, 1e7, limit);
  large.seconds = std::min(large.seconds, costOf(*search, limit).seconds);
  Table::figuresOf(title);
  table.figure("Peak bytes a state", large.bytes / large.states, Goal{32},
               fmt::format("{:.1f} million states", large.states / 1e6));
  table.figure("Time for ten times the states",
               10 * (large.seconds / large.states) / (small.seconds / small.states), Goal{15},
               fmt::format("{:.1f} million in {:.0f} ms, {:.1f} million in {:.0f} ms", small.states / 1e6,
                           1000 * small.seconds, large.states / 1e6, 1000 * large.seconds));
  constexpr int kStops = 4;
  double slowest = 0;
  for (int stop = 1; stop <= kStops; ++stop)
    slowest = std::max(slowest, secondsToStop(level, large.seconds * stop / kStops));
  table.figure("Milliseconds to stop", 1000 * slowest, Goal{10},
               fmt::format("the worst of {}, up to {:.0f} ms in", kStops, 1000 * large.seconds));
}

}  // namespace parsmith::bench
