#pragma once

#include <string>
#include <vector>

#include "core/kind/generator.hpp"

namespace parsmith {

// What a stages file holds.
struct StageList {
  std::string kind;
  // As in a GenerationRequest.
  std::string measure;
  std::vector<Stage> stages;

  friend bool operator==(const StageList&, const StageList&) = default;
};

int levelsIn(const std::vector<Stage>& stages);
// The same campaign in that many levels. One too short to give each stage a lesson and some practice loses
// its later stages, bar the last, and their mechanics with them.
std::vector<Stage> withCount(std::vector<Stage> stages, int count);
// With each window moved from where it lies in one ramp to the same part of another.
std::vector<Stage> rescaled(std::vector<Stage> stages, Window from, Window to, bool whole);

}  // namespace parsmith
