#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/kind/generator.hpp"

namespace parsmith {

inline constexpr int kMostGenerated = 10'000;
inline constexpr int kMostAttempts = 1'000'000;
inline constexpr int kMostStages = 200;

// A batch of levels to make. The same request always gives the same levels.
struct GenerationRequest {
  KindPtr kind;
  std::string seed;
  int count = 1;
  Recipe recipe;
  // Every level is to fall within it. Without one, it is the generator's usual ramp.
  std::optional<Window> window;
  // The levels are to climb through the window in even steps.
  bool ramp = true;
  // For each level.
  std::optional<int> attempts;
  // If there are any, their counts add up to `count`, and their windows stand in for the one above. What a
  // stage does not set comes from the recipe.
  std::vector<Stage> stages;
  // The id of the scale that windows are on, and that the levels rise by, if it is not the usual.
  std::string measure;

  const Scale& scale() const;
  // The usual ramp on that scale.
  Window usualWindow() const;

  friend bool operator==(const GenerationRequest&, const GenerationRequest&) = default;
};

Window windowOfStars(const Schema& schema, int stars);
// "9 to 13 moves", "20 moves or more".
std::string describe(const Scale& scale, Window window);

// Why the request cannot be run, or empty.
std::string faultIn(const GenerationRequest& request);
// Why the stage could be no part of it, or empty.
std::string faultIn(const GenerationRequest& request, const Stage& stage);

}  // namespace parsmith
