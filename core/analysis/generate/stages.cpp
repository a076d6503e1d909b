#include "core/analysis/generate/stages.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace parsmith {
namespace {

// A lesson, its practice, and a combination.
constexpr int kLeastPerStage = 3;

int leastFor(const Stage& stage) { return std::max(1, sizeOf(stage.introduces)); }

void dropStages(std::vector<Stage>& stages, int kept) {
  Stage last = stages.back();
  Names untaught;
  for (int i = kept - 1; i + 1 < sizeOf(stages); ++i) {
    // What the very first stage brings in is part of the game itself.
    if (i > 0) append(untaught, stages[i].introduces);
  }
  for (Names* list : {&last.combines, &last.allows})
    std::erase_if(*list, [&](const std::string& id) { return contains(untaught, id); });
  last.window.least =
      std::min(last.window.least, kept > 1 ? stages[kept - 2].window.most : stages[0].window.least);
  if (kept == 1 && last.introduces.empty()) last.name = stages[0].name;
  stages.resize(kept - 1);
  stages.push_back(std::move(last));
}

}  // namespace

int levelsIn(const std::vector<Stage>& stages) {
  int count = 0;
  for (const Stage& stage : stages) count += stage.count;
  return count;
}

std::vector<Stage> withCount(std::vector<Stage> stages, int count) {
  if (stages.empty() || count < 1 || levelsIn(stages) == count) return stages;
  if (const int kept = std::max(1, count / kLeastPerStage); kept < sizeOf(stages) && count < levelsIn(stages))
    dropStages(stages, kept);
  const std::vector<Stage> before = stages;
  for (Stage& stage : stages) stage.count = 0;
  // Each level goes to a stage that has too few to teach with, or else to the one furthest below its share.
  for (int given = 0; given < count; ++given) {
    const auto needOf = [&](const Stage& stage) {
      const int share = before[&stage - stages.data()].count;
      return std::tuple(stage.count < leastFor(stage), stage.count < std::min(share, kLeastPerStage),
                        share / (stage.count + 0.5));
    };
    ++std::ranges::max_element(stages, {}, needOf)->count;
  }
  return stages;
}

std::vector<Stage> rescaled(std::vector<Stage> stages, Window from, Window to, bool whole) {
  const double step = whole ? 1 : 0.5;
  for (Stage& stage : stages) {
    for (double* end : {&stage.window.least, &stage.window.most}) {
      if (*end <= 0 || *end >= kNoLimit) continue;
      const double moved = std::lerp(to.least, to.most, (*end - from.least) / (from.most - from.least));
      *end = std::max(step, step * std::round(moved / step));
    }
  }
  return stages;
}

}  // namespace parsmith
