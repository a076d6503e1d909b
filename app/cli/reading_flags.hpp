#pragma once

#include <string>

#include "core/formats/source.hpp"

namespace parsmith::cli {

// As they were typed, or empty.
struct ReadingFlags {
  ReadAs as;
  // Of a reading, which the flags add to.
  std::string file;
  std::string legend;
};
Result<ReadOptions> readOptionsOf(const ReadingFlags& flags, const Catalog& kinds);

}  // namespace parsmith::cli
