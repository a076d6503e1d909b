#include "core/kinds/peeling/blocking.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::peeling {
namespace {

std::vector<int> shortestCycleThrough(const Digraph& graph, int start) {
  std::vector<int> previous(graph.size());
  std::vector<int> queue{start};
  PieceSet seen;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int piece = queue[next];
    if (graph[piece].has(start)) {
      std::vector<int> cycle{piece};
      while (cycle.back() != start) cycle.push_back(previous[cycle.back()]);
      return {cycle.rbegin(), cycle.rend()};
    }
    (graph[piece] - seen).forEach([&](int other) {
      previous[other] = piece;
      queue.push_back(other);
    });
    seen |= graph[piece];
  }
  return {};
}

}  // namespace

std::vector<PieceSet> Blocking::rounds(PieceSet present) const {
  std::vector<PieceSet> all;
  while (true) {
    PieceSet free;
    present.forEach([&](int piece) {
      if (isFree(piece, present)) free.add(piece);
    });
    if (free.empty()) return all;
    all.push_back(free);
    present = present - free;
  }
}

std::vector<int> Blocking::knot() const {
  if (!walled.empty()) return {walled.first()};
  PieceSet stuck = everyPiece(blockers);
  for (const PieceSet& round : rounds(stuck)) stuck = stuck - round;
  std::vector<int> best;
  stuck.forEach([&](int piece) {
    auto cycle = shortestCycleThrough(blockers, piece);
    if (!cycle.empty() && (best.empty() || cycle.size() < best.size())) best = std::move(cycle);
  });
  return best;
}

Digraph Blocking::direct() const {
  const Digraph earlier = closureOf(blockers);
  Digraph graph = blockers;
  for (int piece = 0; piece < sizeOf(graph); ++piece)
    blockers[piece].forEach([&](int blocker) { graph[piece] = graph[piece] - earlier[blocker]; });
  return graph;
}

std::vector<int> inOrder(const std::vector<PieceSet>& rounds) {
  std::vector<int> order;
  for (const PieceSet& round : rounds) round.forEach([&](int piece) { order.push_back(piece); });
  return order;
}

}  // namespace parsmith::peeling
