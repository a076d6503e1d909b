#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/level.hpp"

namespace parsmith {

// A public board with its answers.
struct Known {
  std::string place;
  // Its par is absent if it cannot be solved.
  Level level;
  std::optional<long long> states;
};

// The 4 by 5 Klotski layouts of a .tsv file, as levels whose moves are "step", "slide" or "path".
std::vector<Known> readLayouts(const std::string& path, const std::string& metric);

}  // namespace parsmith
