#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace parsmith {

// New bytes, safely on disk beside the files that they are to replace. They go into place last first, and
// those that have not are removed with it.
class Staging {
 public:
  virtual ~Staging() = default;

  virtual Result<void> add(const std::string& path, std::string_view bytes) = 0;
  virtual Result<void> placeNext() = 0;
};

// Each system has its own.
std::unique_ptr<Staging> beginStaging();

}  // namespace parsmith
