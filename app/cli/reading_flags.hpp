#pragma once

#include <string>

#include "core/formats/source.hpp"

namespace parsmith::cli {

// As they were typed, or empty.
struct ReadingFlags {
  std::string kind;
  std::string legend;
};
Result<ReadOptions> readOptionsOf(const ReadingFlags& flags, const Catalog& kinds);

}  // namespace parsmith::cli
