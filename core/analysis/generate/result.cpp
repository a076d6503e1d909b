#include "core/analysis/generate/result.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/json_text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/origin.hpp"

namespace parsmith {
namespace {

std::string ratingJson(const Schema& schema, const Rating& rating) {
  const auto member = [](const Scale& scale, double value) {
    return fmt::format(", \"{}\": {:.{}f}", scale.metric.empty() ? "par" : scale.metric, value,
                       scale.whole ? 0 : 2);
  };
  return fmt::format("{{\"stars\": {}{}{}}}", rating.stars, member(schema.grade, rating.grade),
                     schema.curve.metric != schema.grade.metric ? member(schema.curve, rating.curve) : "");
}

}  // namespace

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

Level GenerationResult::levelAt(std::size_t index) const {
  const Candidate& candidate = *levels[index].candidate;
  const Schema& schema = request.kind->schema();
  Level level = candidate.level;
  level.name = nameAt(index);
  Names dials;
  for (const auto& [id, value] : request.recipe.dials)
    dials.push_back(fmt::format("{}: {}", jsonQuoted(id), value));
  Names actions;
  for (const std::string& action : candidate.solution.actions) actions.push_back(jsonQuoted(action));
  setOrigin(level, {{"seed", jsonQuoted(request.seed)},
                    {"attempt", std::to_string(candidate.attempt)},
                    {"dials", "{" + joined(dials, ", ") + "}"},
                    {"solution", "[" + joined(actions, ", ") + "]"},
                    {"rating", ratingJson(schema, candidate.rating)},
                    {"fallback", levels[index].isFallback() ? "true" : "false"},
                    {"report", jsonQuoted(reportOn(levels[index]))}});
  return level;
}

std::string GenerationResult::fileNameAt(std::size_t index) const {
  return fmt::format("{}-{:0{}}{}", request.kind->schema().id, index + 1,
                     std::max<std::size_t>(3, std::to_string(request.count).size()), kLevelSuffix);
}

}  // namespace parsmith
