#include "core/analysis/generate/result.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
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
  const Scale& scale = request.kind->schema().grade;
  const Candidate& candidate = *generated.candidate;
  std::string text = fmt::format(fmt::runtime(generated.isFallback() ? "Fallback: {}, but the target was {}."
                                                                     : "On target: {}, for a target of {}."),
                                 describe(scale, candidate.rating.grade), describe(scale, generated.wanted));
  if (!candidate.level.require.empty())
    text += fmt::format(" It forces {}.", listed(candidate.level.require));
  if (request.recipe.oneShortest) text += " It has one shortest solution.";
  return text;
}

std::string GenerationResult::nameAt(std::size_t index) const {
  return fmt::format("{} {}", request.kind->schema().title, index + 1);
}

}  // namespace parsmith
