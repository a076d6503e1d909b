#pragma once

#include "app/cli/batch.hpp"

namespace parsmith::cli {

// A row for each level with its problems under it, then a summary. A single level also gets its
// solution and strategies.
void printTable(const Batch& batch, const BatchOptions& options);

}  // namespace parsmith::cli
