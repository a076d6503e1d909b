#include "core/search/state_graph.hpp"

#include <algorithm>

namespace parsmith {
namespace {

bool sweepBackwards(const StateGraph& graph, std::vector<int>& toWin, Budget& budget) {
  const int limit = graph.lastLayer();
  for (int depth = limit - 1; depth >= 0; --depth) {
    for (std::uint32_t state = graph.layerStarts[depth]; state < graph.layerStarts[depth + 1]; ++state) {
      if (state % 4096 == 0 && !budget.allows()) return false;
      int best = toWin[state];
      for (auto edge = graph.firstTarget[state]; edge < graph.firstTarget[state + 1]; ++edge) {
        best = std::min(best, toWin[graph.targets[edge]] + 1);
      }
      if (depth + best <= limit) toWin[state] = best;
    }
  }
  return true;
}

}  // namespace

std::optional<std::vector<int>> distancesToWin(const StateGraph& graph, int slack, Budget& budget) {
  std::vector<int> toWin(graph.layerStarts.back(), kFarFromWin);
  for (const std::uint32_t state : graph.wins) {
    if (state < toWin.size()) toWin[state] = 0;
  }
  // Moves cannot always be reversed, so there is no search from the wins. A sweep follows any run
  // of moves that each go a layer deeper; every other move uses up slack, and needs one more sweep.
  for (int sweep = 0; sweep <= slack; ++sweep) {
    if (!sweepBackwards(graph, toWin, budget)) return std::nullopt;
  }
  return toWin;
}

}  // namespace parsmith
