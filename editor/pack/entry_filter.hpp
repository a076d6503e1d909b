#pragma once

#include <string>
#include <vector>

#include "editor/pack/campaign.hpp"

namespace parsmith::editor {

// Which of a pack's cards are shown.
struct EntryFilter {
  // Each word must be in the level's name, file, kind, mechanics, tags or notes.
  std::string search;
  // One of kStatuses, or empty for any.
  std::string status;
  bool onlyProblems = false;
  // Lessons and breathers.
  bool onlyRests = false;

  // For each entry.
  std::vector<bool> matchesIn(const Campaign& campaign) const;
  friend bool operator==(const EntryFilter&, const EntryFilter&) = default;
};

}  // namespace parsmith::editor
