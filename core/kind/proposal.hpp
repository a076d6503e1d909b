#pragma once

#include <optional>
#include <string>

#include "core/model/level.hpp"

namespace parsmith {

// A level, or else why there is none.
struct Proposal {
  std::optional<Level> level;
  std::string message;
};

}  // namespace parsmith
