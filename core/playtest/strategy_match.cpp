#include "core/playtest/strategy_match.hpp"

#include <algorithm>

namespace parsmith {

std::vector<std::size_t> clustersFollowedBy(const FactIds& facts, int cost,
                                            const std::vector<Cluster>& clusters) {
  std::vector<std::size_t> within;
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    if (clusters[i].facts == facts) return {i};
    if (clusters[i].cost <= cost && std::ranges::includes(facts, clusters[i].facts)) within.push_back(i);
  }
  // One that explains all that another does, and more, is the better match.
  std::vector<std::size_t> best;
  for (const std::size_t one : within) {
    const auto explainsMore = [&](std::size_t other) {
      return other != one && std::ranges::includes(clusters[other].facts, clusters[one].facts);
    };
    if (std::ranges::none_of(within, explainsMore)) best.push_back(one);
  }
  return best;
}

}  // namespace parsmith
