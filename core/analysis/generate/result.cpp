#include "core/analysis/generate/result.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

// Returns whether it is the first to require one of them.
bool noteLessons(const Level& level, Names& taught) {
  const std::size_t before = taught.size();
  for (const Mechanic& mechanic : level.kind->mechanics(level)) {
    if (!mechanic.isAlias && (mechanic.onBoard || !mechanic.name.empty()) &&
        contains(level.require, mechanic.id))
      addOnce(taught, mechanic.id);
  }
  return taught.size() > before;
}

}  // namespace

bool comesBefore(const AcceptedLevel& a, const AcceptedLevel& b) {
  const auto placeOf = [](const AcceptedLevel& level) {
    const Candidate& candidate = *level.candidate;
    return std::tuple(level.stage, level.phase, candidate.rating.curve, candidate.rating.grade,
                      candidate.attempt);
  };
  return placeOf(a) < placeOf(b);
}

Pack withGenerated(Pack pack, const std::vector<AcceptedLevel>& levels, const Names& entries) {
  if (pack.regions == packOf("", {}).regions) pack.regions.clear();
  const bool hasStages =
      std::ranges::any_of(levels, [](const AcceptedLevel& level) { return !level.region.empty(); });
  if (pack.regions.empty() && !hasStages) {
    pack.regions = packOf("", entries).regions;
  } else if (!hasStages) {
    append(pack.regions.back().entries, entries);
  }
  int count = sizeOf(pack.entries());
  Names taught;
  for (std::size_t i = 0; i < levels.size(); ++i, ++count) {
    const AcceptedLevel& level = levels[i];
    const AcceptedLevel& last = levels[i > 0 ? i - 1 : 0];
    if (hasStages && (i == 0 || level.stage != last.stage || level.region != last.region))
      pack.regions.push_back({level.region.empty() ? "More levels" : level.region, kStarsALevel * count / 2});
    if (hasStages) pack.regions.back().entries.push_back(entries[i]);
    const bool teaches = noteLessons(level.candidate->level, taught);
    if (!teaches && level.candidate->level.kind == last.candidate->level.kind &&
        isBelow(level.candidate->rating.curve, last.candidate->rating.curve))
      pack.setNotes(entries[i], {.isBreather = true});
  }
  return pack;
}

int GenerationResult::fallbacks() const {
  return static_cast<int>(std::ranges::count_if(levels, &AcceptedLevel::isFallback));
}

bool GenerationResult::isWhole() const { return sizeOf(levels) == request.count && fallbacks() == 0; }

std::string GenerationResult::summary() const {
  const std::string made = sizeOf(levels) < request.count ? fmt::format("{} of ", levels.size()) : "";
  std::string text = fmt::format("{}{}{} from {}", cancelled ? "Stopped with " : "", made,
                                 counted(request.count, "level"), counted(attempts, "attempt"));
  if (levels.empty()) return text + ".";
  if (fallbacks() == 0) return text + (levels.size() > 1 ? ", all on target." : ", on target.");
  return text +
         fmt::format(": {} on target, {}.", sizeOf(levels) - fallbacks(), counted(fallbacks(), "fallback"));
}

Names GenerationResult::rejectionList() const {
  std::vector<std::pair<std::string, int>> sorted(rejections.begin(), rejections.end());
  std::ranges::stable_sort(sorted, std::greater(), &std::pair<std::string, int>::second);
  Names lines;
  for (const auto& [reason, count] : sorted)
    lines.push_back(fmt::format("{} ({})", reason, withSeparators(std::to_string(count))));
  return lines;
}

std::string GenerationResult::reportOn(const AcceptedLevel& generated) const {
  const Scale& scale = request.scale();
  const Candidate& candidate = *generated.candidate;
  std::string text = fmt::format(fmt::runtime(generated.isFallback() ? "Fallback: {}, but the target was {}."
                                                                     : "On target: {}, for a target of {}."),
                                 describe(scale, candidate.measured), describe(scale, generated.wanted));
  if (generated.isOutOfStep)
    text = fmt::format("Fallback: {}, but it does not rise in step with the levels beside it.",
                       describe(scale, candidate.measured));
  if (generated.phase == Phase::Lesson) text += " It is a lesson.";
  if (!candidate.level.require.empty())
    text += fmt::format(" It forces {}.", listed(candidate.level.require));
  if (request.recipe.oneShortest || (!request.stages.empty() && request.stages[generated.stage].oneShortest))
    text += " It has one shortest solution.";
  return text;
}

std::string GenerationResult::nameAt(std::size_t index) const {
  return fmt::format("{} {}", request.kind->schema().title, index + 1);
}

}  // namespace parsmith
