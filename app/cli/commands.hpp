#pragma once

#include "app/cli/batch.hpp"

namespace parsmith::cli {

ExitStatus check(const BatchOptions& options, bool asJson);
ExitStatus fixPar(BatchOptions options);

}  // namespace parsmith::cli
