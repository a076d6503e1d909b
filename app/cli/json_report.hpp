#pragma once

#include "app/cli/batch.hpp"
#include "core/analysis/generate/result.hpp"

namespace parsmith::cli {

// One level a line, so that a long report can be searched and compared as text too.
void printJson(const Batch& batch);
void printJson(const GenerationResult& generation);

}  // namespace parsmith::cli
