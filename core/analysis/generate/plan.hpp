#pragma once

#include <cstdint>
#include <vector>

#include "core/analysis/generate/request.hpp"

// What each level of a request is to be.
namespace parsmith {

// The parts of a stage, in play order.
enum class Phase : std::uint8_t { Lesson, Practice, Combination };

struct PlannedLevel {
  int stage = 0;
  Phase phase = Phase::Practice;
  int recipe = 0;
  // On the request's scale.
  Aim aim;
};

struct GenerationPlan {
  std::vector<Recipe> recipes;
  // In play order.
  std::vector<PlannedLevel> levels;
};

// The part of a window on that metric which the recipe's demands leave. Its ends may cross.
Window withinDemands(Window window, const Recipe& recipe, const std::string& metric);
// The request must have no fault.
GenerationPlan planOf(const GenerationRequest& request);
// For a request with no stages: one for each level, easiest first.
std::vector<Aim> aimsOf(const GenerationRequest& request);
// Each different one that the stage's levels have.
std::vector<Recipe> recipesOf(const GenerationRequest& request, const Stage& stage);

}  // namespace parsmith
