#include "core/playtest/surprises.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "core/playtest/review.hpp"

namespace parsmith {
namespace {

// Fewer say more about themselves than about the level.
constexpr int kFewestPlayers = 3;
constexpr double kTimesAsLong = 2.5;

// Of the levels that we rate from `least` to `most`, if there are at least two.
std::optional<double> usualSeconds(const std::vector<LevelReview>& levels, int least, int most) {
  std::vector<double> times;
  for (const LevelReview& level : levels) {
    if (level.won >= kFewestPlayers && level.difficulty >= least && level.difficulty <= most)
      times.push_back(level.medianSeconds.value_or(0));
  }
  return times.size() < 2 ? std::nullopt : medianOf(times);
}

void compareOutcomes(LevelReview& level) {
  const int stars = level.difficulty;
  const double felt = level.medianFelt.value_or(stars);
  if (level.answers >= kFewestPlayers && std::abs(felt - stars) >= 2)
    level.surprises.push_back(fmt::format("It felt {} than we rate it: {:g} of 5, against our {}.",
                                          felt > stars ? "harder" : "easier", felt, stars));
  if (level.players >= kFewestPlayers && stars <= 2 && 2 * level.won < level.players)
    level.surprises.push_back(
        fmt::format("We rate it {} of 5, but only {} of {} won.", stars, level.won, level.players));
}

void compareTimes(LevelReview& level, std::optional<double> asHard, std::optional<double> asEasy) {
  if (level.won < kFewestPlayers) return;
  const double seconds = level.medianSeconds.value_or(0);
  if (asHard && seconds > kTimesAsLong * *asHard) {
    level.surprises.push_back(
        fmt::format("It took {}, but levels that we rate at least as hard usually took {}.",
                    duration(seconds), duration(*asHard)));
  } else if (asEasy && level.difficulty > 1 && kTimesAsLong * seconds < *asEasy) {
    level.surprises.push_back(
        fmt::format("It took only {}, but levels that we rate no harder usually took {}.", duration(seconds),
                    duration(*asEasy)));
  }
}

}  // namespace

std::optional<double> medianOf(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

void findSurprises(std::vector<LevelReview>& levels) {
  for (int stars = 1; stars <= 5; ++stars) {
    const auto asHard = usualSeconds(levels, stars, 5);
    const auto asEasy = usualSeconds(levels, 1, stars);
    for (LevelReview& level : levels) {
      if (level.difficulty != stars) continue;
      compareOutcomes(level);
      compareTimes(level, asHard, asEasy);
    }
  }
}

}  // namespace parsmith
