#pragma once

#include <functional>

#include "core/analysis/generate/slots.hpp"

namespace parsmith {

// Runs a request that has no fault. The levels are the same at any number of threads. `progress` is called
// on the caller's thread after every attempt. If `control` stops it, the levels made so far are returned.
GenerationResult generate(const GenerationRequest& request, unsigned threads,
                          const Control* control = nullptr,
                          const std::function<void(const Slots&)>& progress = {});

}  // namespace parsmith
