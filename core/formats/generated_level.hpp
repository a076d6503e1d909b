#pragma once

#include <cstddef>
#include <string>

#include "core/analysis/generate/result.hpp"

namespace parsmith {

// One of a generator's levels as it is saved: named, and with its seed, solution, rating and report.
Level generatedLevel(const GenerationResult& result, std::size_t index);
// "gridlock-007.level.json"
std::string generatedFileName(const GenerationResult& result, std::size_t index);

}  // namespace parsmith
