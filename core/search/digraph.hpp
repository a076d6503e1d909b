#pragma once

#include <vector>

#include "core/base/bit_set.hpp"

// Graphs of up to 256 pieces, each given as the set that every piece points to.
namespace parsmith {

using PieceSet = BitSet<4>;
using Digraph = std::vector<PieceSet>;

PieceSet everyPiece(const Digraph& graph);
Digraph reversed(const Digraph& graph);
// What each can get to in one step or more.
Digraph closureOf(Digraph graph);
// With every edge going both ways.
Digraph undirected(const Digraph& graph);
// The parts into which these pieces fall, in an undirected graph.
std::vector<PieceSet> partsOf(const Digraph& graph, PieceSet pieces);

}  // namespace parsmith
