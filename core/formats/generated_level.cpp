#include "core/formats/generated_level.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/json_text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"

namespace parsmith {
namespace {

std::string ratingJson(const Schema& schema, const Scale& curve, const Rating& rating) {
  const auto member = [](const Scale& scale, double value) {
    return fmt::format(", \"{}\": {:.{}f}", scale.id(), value, scale.whole ? 0 : 2);
  };
  return fmt::format("{{\"stars\": {}{}{}}}", rating.stars, member(schema.grade, rating.grade),
                     curve.metric != schema.grade.metric ? member(curve, rating.curve) : "");
}

}  // namespace

Level generatedLevel(const GenerationResult& result, std::size_t index) {
  const GenerationRequest& request = result.request;
  const Candidate& candidate = *result.levels[index].candidate;
  const Schema& schema = request.kind->schema();
  Level level = request.kind->editor().lettered(candidate.level);
  level.name = result.nameAt(index);
  Names dials;
  Dials set = request.stages.empty() ? Dials() : request.stages[result.levels[index].stage].dials;
  set.insert(request.recipe.dials.begin(), request.recipe.dials.end());
  for (const auto& [id, value] : set) dials.push_back(fmt::format("{}: {}", jsonQuoted(id), value));
  Names actions;
  for (const std::string& action : candidate.solution.actions) actions.push_back(jsonQuoted(action));
  const std::vector<std::pair<std::string, std::string>> members{
      {"seed", jsonQuoted(request.seed)},
      {"attempt", std::to_string(candidate.attempt)},
      {"dials", "{" + joined(dials, ", ") + "}"},
      {"solution", "[" + joined(actions, ", ") + "]"},
      {"rating", ratingJson(schema, schema.curveBy(request.measure), candidate.rating)},
      {"fallback", result.levels[index].isFallback() ? "true" : "false"},
      {"report", jsonQuoted(result.reportOn(result.levels[index]))}};
  Names lines;
  for (const auto& [key, value] : members) lines.push_back(jsonQuoted(key) + ": " + value);
  level.unknownKeys.emplace_back(kOriginKey, RawJson{"{\n    " + joined(lines, ",\n    ") + "\n  }"});
  level.generatedSolution = candidate.solution.actions;
  return level;
}

std::string generatedFileName(const GenerationResult& result, std::size_t index) {
  const GenerationRequest& request = result.request;
  return fmt::format("{}-{:0{}}{}", request.kind->id(), index + 1,
                     std::max<std::size_t>(3, std::to_string(request.count).size()), kLevelSuffix);
}

}  // namespace parsmith
