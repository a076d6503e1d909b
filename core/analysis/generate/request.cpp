#include "core/analysis/generate/request.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/rating.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

std::string faultInDials(const GenerationRequest& request) {
  const GeneratorSpec& spec = request.kind->generator()->spec();
  const std::string& kind = request.kind->id();
  Names ids;
  for (const Dial& dial : spec.dials) ids.push_back(dial.id);
  for (const auto& [id, value] : request.recipe.dials) {
    const auto dial = std::ranges::find(spec.dials, id, &Dial::id);
    if (dial == spec.dials.end())
      return fmt::format("There is no dial \"{}\" for {}. It has {}.", id, kind,
                         ids.empty() ? "none" : listed(ids));
    if (value < dial->least || value > dial->most)
      return fmt::format("\"{}\" must be from {} to {} for {}, not {}.", id, dial->least, dial->most, kind,
                         value);
  }
  if (request.recipe.force.empty() ||
      std::ranges::count(spec.forceable, request.recipe.force, &Choice::value) > 0)
    return {};
  Names forceable;
  for (const Choice& choice : spec.forceable) {
    if (!choice.label.empty()) forceable.push_back(choice.value);
  }
  return fmt::format("A {} level cannot be made to force \"{}\".{}", kind, request.recipe.force,
                     forceable.empty() ? "" : fmt::format(" Choose {}.", listed(forceable, "or")));
}

}  // namespace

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
  if (const auto window = request.window) {
    if (window->least > window->most) return "The lowest difficulty is above the highest.";
    if (const Scale& scale = request.kind->schema().grade;
        scale.whole && std::max(1.0, std::ceil(window->least)) > window->most)
      return fmt::format("No level has a number of {}s in that range.", scale.unit);
  }
  const std::string fault = faultInDials(request);
  return fault.empty() ? request.kind->generator()->conflictIn(request.recipe) : fault;
}

std::vector<Aim> aimsOf(const GenerationRequest& request) {
  const Window usual = request.kind->generator()->spec().ramp;
  const bool whole = request.kind->schema().grade.whole;
  Window window = request.window.value_or(usual);
  if (whole) window = {std::ceil(window.least), std::floor(window.most)};
  // An open end stands for the generator's own.
  const double bottom = window.least > 0 ? window.least : std::min(usual.least, window.most);
  const double top = window.most < kNoLimit ? window.most : std::max(usual.most, bottom);
  const double leeway = std::max((top - bottom) / 10, whole ? 0.5 : 0.25);
  std::vector<Aim> aims;
  for (int i = 0; i < request.count; ++i) {
    const double lone = window.most < kNoLimit ? 0.5 : 0;
    const double step = std::lerp(bottom, top, request.count > 1 ? i / (request.count - 1.0) : lone);
    Aim aim{window, whole ? std::round(step) : step};
    if (request.ramp && request.count > 1) {
      aim.window = {std::max(window.least, step - leeway), std::min(window.most, step + leeway)};
      if (whole) aim.window = {std::ceil(aim.window.least), std::floor(aim.window.most)};
    }
    aims.push_back(aim);
  }
  return aims;
}

}  // namespace parsmith
