// Prints the cube's speed against its targets. Each row is the worst of several seeded levels.
#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/analysis/analyse.hpp"
#include "core/kinds/registry.hpp"

namespace parsmith {
namespace {

constexpr int kLevels = 20;

// Sparse and dense drawings, with few traces and many.
Level scrambledCube(int size, int pieces, int seed) {
  const Kind& kind = *findKind("cube");
  Budget budget;
  const std::map<std::string, int> dials{
      {"traces", 1 + seed % 4 * size / 2}, {"coverage", 40 + seed % 5 * 15}, {"pieces", pieces}};
  Level level = kind.resize(kind.starter(), {size, size});
  for (const char* helper : {"generate", "scramble"})
    level = kind.propose(level, {helper, dials, static_cast<std::uint64_t>(seed)}, budget).level.value();
  return level;
}

// `work` returns whether it got its whole answer. The result is whether the target held.
bool row(const std::string& name, int size, int pieces, double target,
         const std::function<bool(const Kind&, const Level&)>& work) {
  std::vector<double> times;
  int unfinished = 0;
  for (int seed = 1; seed <= kLevels; ++seed) {
    const Level level = scrambledCube(size, pieces, seed);
    const double start = now();
    unfinished += work(kindOf(level), level) ? 0 : 1;
    times.push_back(now() - start);
  }
  std::ranges::sort(times);
  const bool held = unfinished == 0 && times.back() <= target;
  fmt::print("{:<42}{:>10.2f}{:>10.2f}{:>10.0f}{:>9.3f}  {}\n", name, 1000 * times[kLevels / 2],
             1000 * times.back(), 1000 * target, times.back() / target,
             held ? "ok" : fmt::format("MISSED, {} unfinished", unfinished));
  std::fflush(stdout);
  return held;
}

int run() {
  fmt::print("{:<42}{:>10}{:>10}{:>10}{:>9}\n", fmt::format("Cube, {} levels a row", kLevels), "median ms",
             "worst ms", "target ms", "ratio");
  const auto par = [](const Kind& kind, const Level& level) {
    return analyse(kind, level, Thoroughness::Par, Budget()).par().has_value();
  };
  bool held = row("Size 8, loose ends found and drawn", 8, 8, 0.016, [](const Kind& kind, Level level) {
    level.layers["tiles"] = level.layer("start");
    return !kind.validate(level).empty() && !kind.describe(level).shapes.empty();
  });
  held &= row("Size 2, 8 scrambled, the full report", 2, 8, 0.020, [](const Kind& kind, const Level& level) {
    return !analyse(kind, level, Thoroughness::Full, Budget()).cutShort();
  });
  for (int size = 2; size <= 5; ++size)
    held &= row(fmt::format("Size {}, 8 scrambled, par", size), size, 8, 2, par);
  held &= row("Size 3, 14 scrambled, par", 3, 14, 10, par);
  return held ? 0 : 1;
}

}  // namespace
}  // namespace parsmith

int main() {
  try {
    return parsmith::run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 2;
  }
}
