#include "core/analysis/generate/request.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/generate/plan.hpp"
#include "core/analysis/generate/stages.hpp"
#include "core/analysis/rating.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

std::string faultInDials(const Kind& kind, const Dials& dials) {
  const GeneratorSpec& spec = kind.generator()->spec();
  Names ids;
  for (const Dial& dial : spec.dials) ids.push_back(dial.id);
  for (const auto& [id, value] : dials) {
    const auto dial = std::ranges::find(spec.dials, id, &Dial::id);
    if (dial == spec.dials.end())
      return fmt::format("There is no dial \"{}\" for {}. It has {}.", id, kind.id(),
                         ids.empty() ? "none" : listed(ids));
    if (value < dial->least || value > dial->most)
      return fmt::format("\"{}\" must be from {} to {} for {}, not {}.", id, dial->least, dial->most,
                         kind.id(), value);
  }
  return {};
}

std::string faultInMechanics(const Kind& kind, const Names& ids) {
  const std::vector<Choice>& choices = kind.generator()->spec().forceable;
  for (const std::string& id : ids) {
    if (std::ranges::count(choices, id, &Choice::value) > 0) continue;
    Names forceable;
    for (const Choice& choice : choices) {
      if (!choice.label.empty()) forceable.push_back(choice.value);
    }
    return fmt::format("A {} level cannot be made to force \"{}\".{}", kind.id(), id,
                       forceable.empty() ? "" : fmt::format(" Choose {}.", listed(forceable, "or")));
  }
  return {};
}

std::string faultInMetric(const Schema& schema, const std::string& id) {
  if (schema.scale(id) != nullptr) return {};
  Names ids;
  for (const Scale& scale : schema.scales) ids.push_back(scale.id());
  return fmt::format("There is no metric \"{}\" for {}. Choose {}.", id, schema.id, listed(ids, "or"));
}

std::string faultInRecipe(const Kind& kind, const Recipe& recipe) {
  std::string fault = faultInDials(kind, recipe.dials);
  if (fault.empty()) fault = faultInMechanics(kind, recipe.force);
  for (const auto& [metric, window] : recipe.demands) {
    if (fault.empty()) fault = faultInMetric(kind.schema(), metric);
    if (const Window left = withinDemands(window, recipe, metric); fault.empty() && left.least > left.most)
      fault = fmt::format("The least for \"{}\" is above the most.", metric);
  }
  return fault.empty() ? kind.generator()->conflictIn(recipe) : fault;
}

std::string faultInWindow(const GenerationRequest& request, const Recipe& recipe, Window window) {
  const Scale& scale = request.scale();
  if (window.least > window.most) return "The lowest difficulty is above the highest.";
  window = withinDemands(window, recipe, scale.id());
  if (window.least > window.most)
    return fmt::format("The demand on \"{}\" lies outside the range of difficulty.", scale.id());
  if (scale.whole && std::max(request.measure.empty() ? 1.0 : 0.0, std::ceil(window.least)) > window.most)
    return fmt::format("No level has a number of {}s in that range.", scale.unit);
  const double hardest = request.kind->generator()->hardestFor(recipe);
  if (scale.metric == request.kind->schema().grade.metric && window.least > hardest)
    return fmt::format("No such level exists: with these dials, none takes more than {}.",
                       describe(scale, hardest));
  return {};
}

std::string faultInStages(const GenerationRequest& request) {
  if (sizeOf(request.stages) > kMostStages)
    return fmt::format("There can be at most {} stages.", kMostStages);
  for (int i = 0; i < sizeOf(request.stages); ++i) {
    if (const std::string fault = faultIn(request, request.stages[i]); !fault.empty())
      return fmt::format("Stage {}{}: {}", i + 1,
                         request.stages[i].name.empty() ? "" : ", “" + request.stages[i].name + "”", fault);
  }
  return levelsIn(request.stages) == request.count ? "" : "The stages' counts do not add up to the count.";
}

}  // namespace

const Scale& GenerationRequest::scale() const {
  return measure.empty() ? kind->schema().grade : kind->schema().curveBy(measure);
}

Window GenerationRequest::usualWindow() const {
  return scale().metric == kind->schema().grade.metric ? kind->generator()->spec().ramp
                                                       : Window{scale().least, scale().most};
}

Window windowOfStars(const Schema& schema, int stars) {
  const double justOver = schema.grade.whole ? 1 : 1e-6;
  return {stars > 1 ? schema.starSteps[stars - 2] + justOver : 0,
          stars < 5 ? schema.starSteps[stars - 1] : kNoLimit};
}

std::string describe(const Scale& scale, Window window) {
  if (window.most >= kNoLimit) return describe(scale, window.least) + " or more";
  if (window.least <= 0) return "up to " + describe(scale, window.most);
  if (window.least == window.most) return describe(scale, window.most);
  return numberOn(scale, window.least) + " to " + describe(scale, window.most);
}

std::string faultIn(const GenerationRequest& request) {
  if (request.kind->generator() == nullptr)
    return fmt::format("There is no generator for {}.", request.kind->id());
  if (request.count < 1 || request.count > kMostGenerated)
    return fmt::format("The count must be from 1 to {}.", kMostGenerated);
  if (request.attempts && (*request.attempts < 1 || *request.attempts > kMostAttempts))
    return fmt::format("The attempts must be from 1 to {}.", kMostAttempts);
  std::string fault = request.measure.empty() ? "" : faultInMetric(request.kind->schema(), request.measure);
  if (fault.empty() && !request.stages.empty()) return faultInStages(request);
  if (fault.empty()) fault = faultInRecipe(*request.kind, request.recipe);
  if (fault.empty())
    fault = faultInWindow(request, request.recipe, request.window.value_or(Window{0, kNoLimit}));
  return fault;
}

std::string faultIn(const GenerationRequest& request, const Stage& stage) {
  if (stage.count < std::max(1, sizeOf(stage.introduces)))
    return stage.introduces.empty() ? "It needs at least one level."
                                    : "It needs a level for each new mechanic.";
  Names all;
  for (const Names* list : {&stage.introduces, &stage.combines, &stage.allows}) {
    for (const std::string& id : *list) {
      if (contains(all, id))
        return fmt::format("\"{}\" is listed twice. A mechanic is new, combined or allowed.", id);
      all.push_back(id);
    }
  }
  std::string fault = faultInMechanics(*request.kind, all);
  for (const Recipe& recipe : fault.empty() ? recipesOf(request, stage) : std::vector<Recipe>()) {
    if (fault.empty()) fault = faultInRecipe(*request.kind, recipe);
    if (fault.empty()) fault = faultInWindow(request, recipe, stage.window);
  }
  return fault;
}

}  // namespace parsmith
