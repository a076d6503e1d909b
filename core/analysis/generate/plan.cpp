#include "core/analysis/generate/plan.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

// How far a level may miss its step, as a share of the ramp. A stage's ramp is short, and its levels have
// more to meet.
constexpr double kBatchLeeway = 0.1;
constexpr double kStageLeeway = 0.2;

struct Ramp {
  Window window;
  int count = 1;
  bool climbs = true;
  double leeway = 0;
};

std::vector<Aim> aimsAlong(const GenerationRequest& request, const Recipe& recipe, Ramp ramp) {
  const Window usual = request.usualWindow();
  const bool whole = request.scale().whole;
  Window window = withinDemands(ramp.window, recipe, request.scale().id());
  if (whole) window = {std::ceil(window.least), std::floor(window.most)};
  // An open end stands for the generator's own.
  const double bottom = window.least > 0 ? window.least : std::min(usual.least, window.most);
  double top = window.most < kNoLimit ? window.most : std::max(usual.most, bottom);
  double leeway = std::max((top - bottom) * ramp.leeway, whole ? 0.5 : 0.25);
  if (request.scale().metric == request.kind->schema().grade.metric)
    top = std::max(bottom, std::min(top, request.kind->generator()->hardestFor(recipe)));
  if (!request.stages.empty()) leeway = std::max(leeway, 1.0);
  std::vector<Aim> aims;
  for (int i = 0; i < ramp.count; ++i) {
    const double lone = window.most < kNoLimit ? 0.5 : 0;
    const double step = std::lerp(bottom, top, ramp.count > 1 ? i / (ramp.count - 1.0) : lone);
    Aim aim{window, whole ? std::round(step) : step};
    if (ramp.climbs && ramp.count > 1) {
      aim.window = {std::max(window.least, step - leeway), std::min(window.most, step + leeway)};
      if (whole) aim.window = {std::ceil(aim.window.least), std::floor(aim.window.most)};
    }
    aims.push_back(aim);
  }
  return aims;
}

// The phase of a stage's level, and what it forces.
std::pair<Phase, Names> roleOf(const Stage& stage, int level) {
  const int lessons = sizeOf(stage.introduces);
  const int partners = sizeOf(stage.combines);
  if (level < lessons) return {Phase::Lesson, {stage.introduces[level]}};
  if (lessons == 0 && partners == 0) return {Phase::Practice, {}};
  if (lessons == 0) {
    // Round and round the list, with the second of each pair further on each time.
    Names pair{stage.combines[level % partners]};
    if (partners > 1)
      pair.push_back(stage.combines[(level + 1 + level / partners % (partners - 1)) % partners]);
    std::ranges::sort(pair);
    return {Phase::Combination, pair};
  }
  const int combined = partners > 0 ? level - (stage.count - (stage.count - lessons) / 2) : -1;
  if (combined < 0) return {Phase::Practice, {stage.introduces[level % lessons]}};
  return {Phase::Combination,
          {stage.introduces[combined % lessons], stage.combines[combined / lessons % partners]}};
}

// A game's rules that no stage names are part of every level.
Names unstagedRules(const GenerationRequest& request) {
  Names rules;
  if (request.recipe.models.empty()) return rules;
  for (const Choice& rule : request.kind->generator()->spec().forceable) {
    const auto namesIt = [&](const Stage& stage) {
      return contains(stage.introduces, rule.value) || contains(stage.combines, rule.value) ||
             contains(stage.allows, rule.value);
    };
    if (std::ranges::none_of(request.stages, namesIt)) rules.push_back(rule.value);
  }
  return rules;
}

Recipe recipeOf(const GenerationRequest& request, const Stage& stage, Phase phase, Names force) {
  Recipe recipe = request.recipe;
  for (const auto& [id, value] : stage.dials) recipe.dials[id] = value;
  append(recipe.demands, stage.demands);
  recipe.oneShortest = recipe.oneShortest || stage.oneShortest;
  recipe.force = std::move(force);
  recipe.isLesson = phase == Phase::Lesson;
  Names allowed = stage.allows;
  append(allowed, unstagedRules(request));
  recipe.allowed = std::move(allowed);
  return recipe;
}

void planStage(const GenerationRequest& request, const Stage& stage, int number, GenerationPlan& plan) {
  std::map<std::pair<Phase, Names>, int> recipes;
  for (int level = 0; level < stage.count; ++level) {
    const auto role = roleOf(stage, level);
    const auto [known, isNew] = recipes.try_emplace(role, sizeOf(plan.recipes));
    if (isNew) plan.recipes.push_back(recipeOf(request, stage, role.first, role.second));
    plan.levels.push_back({number, role.first, known->second});
  }
}

}  // namespace

Window withinDemands(Window window, const Recipe& recipe, const std::string& metric) {
  for (const Demand& demand : recipe.demands) {
    if (demand.metric == metric)
      window = {std::max(window.least, demand.window.least), std::min(window.most, demand.window.most)};
  }
  return window;
}

GenerationPlan planOf(const GenerationRequest& request) {
  GenerationPlan plan;
  if (request.stages.empty()) {
    plan.recipes = {request.recipe};
    for (const Aim& aim : aimsOf(request)) plan.levels.push_back({.aim = aim});
  }
  for (int number = 0; number < sizeOf(request.stages); ++number) {
    const Stage& stage = request.stages[number];
    std::size_t level = plan.levels.size();
    planStage(request, stage, number, plan);
    for (const Aim& aim :
         aimsAlong(request, plan.recipes.back(), {stage.window, stage.count, true, kStageLeeway}))
      plan.levels[level++].aim = aim;
  }
  return plan;
}

std::vector<Aim> aimsOf(const GenerationRequest& request) {
  // A demand on the measure itself says where the ramp is to run.
  const bool isDemanded =
      std::ranges::count(request.recipe.demands, request.scale().id(), &Demand::metric) > 0;
  const Window usual = isDemanded ? Window{0, kNoLimit} : request.usualWindow();
  return aimsAlong(request, request.recipe,
                   {request.window.value_or(usual), request.count, request.ramp, kBatchLeeway});
}

std::vector<Recipe> recipesOf(const GenerationRequest& request, const Stage& stage) {
  GenerationPlan plan;
  planStage(request, stage, 0, plan);
  return std::move(plan.recipes);
}

}  // namespace parsmith
