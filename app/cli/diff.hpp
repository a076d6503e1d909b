#pragma once

#include <string>
#include <vector>

#include "app/cli/batch.hpp"
#include "core/analysis/changes.hpp"

namespace parsmith::cli {

struct DiffOptions {
  std::string before;
  std::string after;
  bool asJson = false;
};

// One level of either version that is not as it was.
struct LevelDiff {
  // From 0, or -1 in the version that lacks it.
  int before = -1;
  int after = -1;
  std::string name;
  std::optional<Report> was;
  std::optional<Report> is;
  Change change;

  // "Level 4: par 12 → 7, now skips Pull"
  std::string describe() const;
};

ExitStatus diff(const Inputs& inputs, const DiffOptions& options, const Effort& effort);

}  // namespace parsmith::cli
