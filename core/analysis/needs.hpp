#pragma once

#include <optional>
#include <vector>

#include "core/analysis/report.hpp"
#include "core/search/budget.hpp"

namespace parsmith {

// What one level makes of a mechanic. All but the last are proven.
enum class Need : std::uint8_t {
  // No win of any length goes without it.
  Needed,
  Skippable,
  // These three can be skipped too, for the reasons that Activity gives.
  NeverUsed,
  Forbids,
  SetsUp,
  // The level has no known win, or a search ran out.
  Unknown,
};

struct MechanicNeed {
  Mechanic mechanic;
  Need need = Need::Unknown;
  // A win that goes without it.
  std::optional<Solution> without;
};

struct Needs {
  // As far as the intent.
  Report report;
  // For each rule of a designer's own game, and for each other mechanic that is on the board or required.
  std::vector<MechanicNeed> rows;

  // Null if there is none.
  const MechanicNeed* rowOf(std::string_view id) const;
  // Whether a larger budget could tell more.
  bool cutShort() const;
};

// `faults` are those of validation.
Needs findNeeds(const Level& level, std::vector<Problem> faults, Budget budget);

}  // namespace parsmith
