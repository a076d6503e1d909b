#include "core/search/digraph.hpp"

#include "core/base/lists.hpp"

namespace parsmith {

PieceSet everyPiece(const Digraph& graph) {
  PieceSet all;
  for (int piece = 0; piece < sizeOf(graph); ++piece) all.add(piece);
  return all;
}

Digraph reversed(const Digraph& graph) {
  Digraph back(graph.size());
  for (int from = 0; from < sizeOf(graph); ++from) graph[from].forEach([&](int to) { back[to].add(from); });
  return back;
}

Digraph closureOf(Digraph graph) {
  for (int via = 0; via < sizeOf(graph); ++via) {
    for (PieceSet& reached : graph) {
      if (reached.has(via)) reached |= graph[via];
    }
  }
  return graph;
}

Digraph undirected(const Digraph& graph) {
  Digraph both = reversed(graph);
  for (std::size_t piece = 0; piece < graph.size(); ++piece) both[piece] |= graph[piece];
  return both;
}

std::vector<PieceSet> partsOf(const Digraph& graph, PieceSet pieces) {
  std::vector<PieceSet> parts;
  while (!pieces.empty()) {
    PieceSet& part = parts.emplace_back();
    PieceSet edge = PieceSet::only(pieces.first());
    while (!edge.empty()) {
      part |= edge;
      pieces = pieces - edge;
      PieceSet next;
      edge.forEach([&](int piece) { next |= graph[piece]; });
      edge = next & pieces;
    }
  }
  return parts;
}

}  // namespace parsmith
