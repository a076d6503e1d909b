#pragma once

#include <vector>

#include "core/search/digraph.hpp"

// What clear and sky share: pieces leave one by one, each once nothing is in its way.
namespace parsmith::peeling {

struct Blocking {
  // For each piece, those in its way. One may be in its own.
  Digraph blockers;
  // Those that face something that never leaves.
  PieceSet walled;

  bool isFree(int piece, const PieceSet& present) const {
    return !walled.has(piece) && !blockers[piece].meets(present);
  }
  // Each round takes all that is free. What can never leave is in none.
  std::vector<PieceSet> rounds(PieceSet present) const;
  // Why some can never leave: one piece that is walled or blocks itself, or else a shortest cycle, each
  // blocked by the next. Empty if all can.
  std::vector<int> knot() const;
  // The blockers without those that follow from the others. It must have no knot.
  Digraph direct() const;
};

std::vector<int> inOrder(const std::vector<PieceSet>& rounds);

}  // namespace parsmith::peeling
