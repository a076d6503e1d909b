#pragma once

#include "app/cli/batch.hpp"

namespace parsmith::cli {

// One level a line, so that a long report can be searched and compared as text too.
void printJson(const Batch& batch);

}  // namespace parsmith::cli
