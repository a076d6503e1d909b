#pragma once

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

// A campaign: levels in play order.
struct Pack {
  std::string name;
  std::vector<Region> regions;
  Thresholds thresholds;
  std::vector<std::pair<std::string, RawJson>> unknownKeys;

  // Of all regions.
  Names entries() const;
  // Deals these out in place of them, and each region keeps its size.
  void setEntries(const Names& entries);

  friend bool operator==(const Pack&, const Pack&) = default;
};

// In regions of twenty, each of which takes half the stars that come before it.
Pack packOf(std::string name, const Names& entries);

}  // namespace parsmith
