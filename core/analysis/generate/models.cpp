#include "core/analysis/generate/models.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/rating.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"

namespace parsmith {
namespace {

// Those after them are still models, and new levels must differ from them.
constexpr std::size_t kMostGraded = 40;

std::optional<double> gradeWithin(const Level& level, const GeneratorSpec& spec, Control* control) {
  std::int64_t polls = spec.polls / 20;
  // A draft has this little for each level that it tries.
  Budget budget = Budget({kNoLimit, spec.bytes / 16}, control).metered(polls);
  const Report report{.outcome = solveLevel(level, {}, budget)};
  const auto rating = rate(level, report, budget);
  return rating ? std::optional(rating->grade) : std::nullopt;
}

}  // namespace

Models modelsOf(const std::vector<Level>& levels, Control* control) {
  const GeneratorSpec& spec = levels.front().kind->generator()->spec();
  Models all{.ramp = spec.ramp};
  std::vector<double> grades;
  for (const Level& level : levels) {
    Level board = level.puzzle();
    board.require.clear();
    if (anyError(level.kind->validate(board))) continue;
    const auto grade = all.models.size() < kMostGraded ? gradeWithin(board, spec, control) : std::nullopt;
    if (grade) grades.push_back(*grade);
    all.models.push_back({std::move(board), grade});
  }
  if (grades.empty()) return all;
  const auto [easiest, hardest] = std::ranges::minmax(grades);
  const double least = std::floor(std::clamp(0.8 * easiest, spec.ramp.least / 2, 2 * spec.ramp.least));
  all.ramp = {least, std::ceil(std::clamp(hardest, least + spec.ramp.least, 1.5 * spec.ramp.most))};
  return all;
}

}  // namespace parsmith
