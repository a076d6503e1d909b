#include "core/search/path_counts.hpp"

#include <algorithm>
#include <cmath>

namespace parsmith {

void PathCounter::spread(std::uint32_t node, const Facts& barred, int cost,
                         std::vector<std::uint32_t>& next) {
  const Corridor::Node& from = corridor_->nodes[node];
  const Visit here = visits_[node];
  const int depth = here.depth + 1;
  for (std::size_t i = from.firstEdge; i < from.lastEdge; ++i) {
    const Corridor::Edge& edge = corridor_->edges[i];
    if ((edge.facts & barred).any() || depth + corridor_->nodes[edge.to].toWin > cost) continue;
    Visit& there = visits_[edge.to];
    if (there.call != call_) {
      there = {.always = ~Facts(), .depth = depth, .call = call_};
      next.push_back(edge.to);
    }
    if (there.depth != depth) continue;
    if (const Facts extras = (here.extras | edge.facts) & ~corridor_->signatureFacts;
        there.ways.isZero() || (extras != there.extras && extras.count() < there.extras.count())) {
      there.extras = extras;
      there.parent = node;
      there.move = edge.move;
    }
    there.ways += here.ways;
    there.always &= here.always | edge.facts;
    there.chance += here.chance / from.choices;
  }
}

std::optional<CheapestPaths> PathCounter::cheapest(const Facts& allowed, int cost, Budget& budget) {
  const Facts barred = corridor_->signatureFacts & ~allowed;
  visits_[0] = {.ways = Tally(1), .always = corridor_->startFacts, .chance = 1, .call = ++call_};
  CheapestPaths result{.always = ~Facts()};
  std::vector<std::uint32_t> layer{0};
  for (int depth = 0; depth < cost; ++depth) {
    std::vector<std::uint32_t> next;
    for (std::size_t i = 0; i < layer.size(); ++i) {
      if (i % 4096 == 0 && !budget.allows()) return std::nullopt;
      spread(layer[i], barred, cost, next);
    }
    layer = std::move(next);
    // Each layer is scaled back to 1, or the chances of a long solution would underflow.
    double chance = 0;
    for (const std::uint32_t node : layer) chance += visits_[node].chance;
    for (const std::uint32_t node : layer) visits_[node].chance /= chance;
    result.bits -= std::log2(chance);
  }
  Tally total;
  for (const std::uint32_t win : layer) {
    total += visits_[win].ways;
    result.always &= visits_[win].always;
  }
  result.count = total.toCount(true);
  const auto extrasAt = [&](std::uint32_t win) { return visits_[win].extras.count(); };
  for (std::uint32_t node = std::ranges::min(layer, {}, extrasAt); node != 0; node = visits_[node].parent) {
    result.example.push_back(visits_[node].move);
  }
  std::ranges::reverse(result.example);
  return result;
}

std::optional<Tally> countSolutions(const Corridor& corridor, Budget& budget) {
  std::vector<Tally> ways(corridor.nodes.size());
  std::vector<std::pair<std::uint32_t, Tally>> layer{{0, Tally(1)}};
  Tally total;
  std::size_t work = 0;
  for (int depth = 0; !layer.empty(); ++depth) {
    std::vector<std::uint32_t> reached;
    for (const auto& [node, waysHere] : layer) {
      if (work++ % 4096 == 0 && !budget.allows()) return std::nullopt;
      const Corridor::Node& from = corridor.nodes[node];
      if (from.toWin == 0) total += waysHere;
      for (std::size_t i = from.firstEdge; i < from.lastEdge; ++i) {
        const std::uint32_t to = corridor.edges[i].to;
        if (depth + 1 + corridor.nodes[to].toWin > corridor.limit) continue;
        if (ways[to].isZero()) reached.push_back(to);
        ways[to] += waysHere;
      }
    }
    layer.clear();
    for (const std::uint32_t node : reached) {
      layer.emplace_back(node, ways[node]);
      ways[node] = {};
    }
  }
  return total;
}

}  // namespace parsmith
