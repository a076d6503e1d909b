#pragma once

#include <vector>

#include "core/analysis/generate/request.hpp"

namespace parsmith {

// What new levels of a designer's own game are varied from.
struct Models {
  std::vector<Model> models;
  // From a little under the easiest of them to the hardest.
  Window ramp;
};

// Grades the valid ones among levels of one kind, which has a generator. The result is the same on any
// machine.
Models modelsOf(const std::vector<Level>& levels, Control* control = nullptr);

}  // namespace parsmith
