#pragma once

#include <functional>

#include "core/analysis/generate/slots.hpp"

namespace parsmith {

class Scheduler;

// Runs a request that has no fault. The levels are the same at any number of threads. `progress` is called
// after every attempt, one call at a time. If `control` stops it, the levels made so far are returned.
GenerationResult generate(const GenerationRequest& request, Scheduler& scheduler,
                          const Control* control = nullptr,
                          const std::function<void(const Slots&)>& progress = {});

}  // namespace parsmith
