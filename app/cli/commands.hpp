#pragma once

#include "app/cli/batch.hpp"

namespace parsmith::cli {

ExitStatus check(const BatchOptions& options, bool asJson);
ExitStatus fixPar(BatchOptions options);

struct ConvertOptions {
  std::string in;
  std::string out;
  std::string view;
  bool force = false;
};
ExitStatus convert(const ConvertOptions& options);

}  // namespace parsmith::cli
