#include "core/kind/shortlist.hpp"

#include <algorithm>

namespace parsmith {

Shortlist shortlistOf(const std::vector<Cluster>& clusters) {
  constexpr std::size_t kShown = 12;
  Shortlist shortlist;
  const auto groupOf = [&](std::size_t index) {
    return std::ranges::find_if(shortlist.groups, [&](const auto& group) {
      return clusters[group.front()].uses == clusters[index].uses;
    });
  };
  for (std::size_t index = 0; index < clusters.size(); ++index) {
    if (groupOf(index) == shortlist.groups.end()) shortlist.groups.push_back({index});
  }
  std::size_t shown = shortlist.groups.size();
  for (std::size_t index = 0; index < clusters.size() && shown < kShown; ++index) {
    if (groupOf(index)->front() == index) continue;
    groupOf(index)->push_back(index);
    ++shown;
  }
  shortlist.leftOut = clusters.size() - shown;
  return shortlist;
}

}  // namespace parsmith
