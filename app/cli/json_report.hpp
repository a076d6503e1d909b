#pragma once

#include "app/cli/batch.hpp"
#include "app/cli/diff.hpp"
#include "core/analysis/generate/result.hpp"
#include "core/kind/position.hpp"

namespace parsmith::cli {

// One level a line, so that a long report can be searched and compared as text too.
void printJson(const Batch& batch);
// Where a play has come to, if it came anywhere.
void printJson(const Position* position, const std::vector<Error>& errors);
// With the entry of its pack for each level.
void printJson(const GenerationResult& generation, const Names& entries);
void printJson(const std::vector<LevelDiff>& diffs, const std::vector<Error>& errors);

}  // namespace parsmith::cli
