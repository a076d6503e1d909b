// What became of each level between two versions of a game or a pack.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/needs.hpp"

namespace parsmith {

// For each level of `after`, its place in `before`, or -1. Levels are known by their boards, then by their
// names, and then by what they follow. A null one is unreadable.
std::vector<int> matchLevels(const std::vector<const Level*>& before, const std::vector<const Level*>& after);
std::vector<int> matchLevels(const std::vector<Level>& before, const std::vector<Level>& after);
// By the same places: the fewest that must have moved for the rest to have kept their order.
std::vector<bool> movedLevels(const std::vector<int>& matches);

struct Change {
  // "par 12 → 7", "now skips Pull". With none, it plays as it did.
  Names clauses;
  // The ids of mechanics, as each is in the version that needs it.
  Names skips;
  Names needs;
  // The level has lost its win, or a mechanic that it requires.
  bool breaks = false;
  // Some clause is proven, and not only a search that ran out.
  bool proven = false;
  // What shows the change best. If the level can no longer be won, it is a win of the old version.
  std::optional<Solution> witness;
  bool witnessIsOld = false;
};

Change changeBetween(const Needs& before, const Needs& after);

// "Level 4 “Moat”", from a place that counts from 0.
std::string levelLabel(int place, const std::string& name);

}  // namespace parsmith
