#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/search/budget.hpp"
#include "core/search/chunked_list.hpp"

namespace parsmith {

// The moves between numbered states, as a breadth-first search found them.
struct StateGraph {
  // Layer d holds the states from layerStarts[d] up to layerStarts[d + 1].
  std::vector<std::uint32_t> layerStarts{0, 1};
  // The moves of state s lead to targets[firstTarget[s]] up to targets[firstTarget[s + 1]].
  // Those of the last layer, and of wins, are not recorded.
  ChunkedList<std::uint64_t> firstTarget;
  ChunkedList<std::uint32_t> targets;
  std::vector<std::uint32_t> wins;

  int lastLayer() const { return static_cast<int>(layerStarts.size()) - 2; }
  std::size_t bytes() const {
    return firstTarget.bytes() + targets.bytes() + wins.capacity() * sizeof(std::uint32_t);
  }
};

inline constexpr int kFarFromWin = 1 << 30;

// For each state, the moves that it needs to win, or kFarFromWin if no solution within the graph's
// layers passes through it. `slack` is how many layers there are beyond par.
std::optional<std::vector<int>> distancesToWin(const StateGraph& graph, int slack, Budget& budget);

}  // namespace parsmith
