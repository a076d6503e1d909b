#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/kind/level_signature.hpp"

namespace parsmith {

inline constexpr std::string_view kPackSuffix = ".pack.json";
inline constexpr int kStarsALevel = 3;

struct Region {
  std::string name;
  int starsToEnter = 0;
  // Level files, by their paths from the pack's folder.
  Names entries;
  std::vector<std::pair<std::string, RawJson>> unknownKeys;

  friend bool operator==(const Region&, const Region&) = default;
};

inline constexpr std::array<const char*, 3> kStatuses{"draft", "testing", "final"};

// What the designer has said of one level's place in a pack.
struct LevelNotes {
  std::string text;
  Names tags;
  // One of kStatuses, or empty.
  std::string status;
  // It is meant to be easier than the level before it.
  bool isBreather = false;
  std::vector<std::pair<std::string, RawJson>> unknownKeys;

  friend bool operator==(const LevelNotes&, const LevelNotes&) = default;
};

// A campaign: levels in play order.
struct Pack {
  std::string name;
  std::vector<Region> regions;
  Thresholds thresholds;
  std::vector<std::pair<std::string, RawJson>> unknownKeys;

  // The metric that must not drop, if that is not each kind's usual one.
  std::string risesBy;
  // By entry. They outlast it, so a level that is put back has them again.
  std::map<std::string, LevelNotes> notes;

  const LevelNotes& notesOn(const std::string& entry) const;
  void setNotes(const std::string& entry, LevelNotes changed);
  // Of all regions.
  Names entries() const;
  // Deals these out in place of them, and each region keeps its size.
  void setEntries(const Names& entries);

  friend bool operator==(const Pack&, const Pack&) = default;
};

// In regions of twenty, each of which takes half the stars that come before it.
Pack packOf(std::string name, const Names& entries);

}  // namespace parsmith
