#include "core/kinds/heat/narrowing.hpp"

#include <algorithm>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/heat/heat.hpp"
#include "core/kinds/heat/heat_position.hpp"
#include "core/kinds/heat/optics.hpp"

namespace parsmith::heat {
namespace {

using Placing = std::vector<Placed>;

Placing placingOf(const Level& level, const Solution& solution) {
  const Board board(level);
  Placing placing;
  for (const Node node : nodesAfter(board, solution.actions)) placing.push_back(board.placedOf(node));
  return placing;
}

bool placingWins(const Level& level, const Placing& placing) {
  const Board board(level);
  Nodes nodes;
  for (const Placed& placed : placing) nodes.push_back(board.nodeOf(placed));
  return Optics(board, nodes).heatOf(nodes).has(board.core());
}

// Returns whether any of the rival's cells could be spared.
bool shutOut(Level& level, const Placing& rival, const Placing& kept) {
  bool shut = false;
  for (const Placed& node : rival) {
    if (std::ranges::find(kept, node.cell, &Placed::cell) != kept.end()) continue;
    level.layers[kTiles].set(node.cell, kStone);
    if (placingWins(level, kept))
      shut = true;
    else
      level.layers[kTiles].set(node.cell, kEmpty);
  }
  return shut;
}

}  // namespace

bool narrowToOneSolution(Level& level, const Solution& best, Budget& budget) {
  Placing kept = placingOf(level, best);
  for (std::size_t node = 0; node < kept.size();) {
    if (!budget.allows()) return false;
    // Glass keeps a node off the cell, and changes nothing else.
    Level without = level;
    without.layers[kTiles].set(kept[node].cell, kGlass);
    const Outcome outcome = kind()->solver().solve(without, {.costLimit = best.cost}, budget);
    const Solution* other = solutionOf(outcome);
    if (other == nullptr || other->cost > best.cost) {
      ++node;
      continue;
    }
    Placing rival = placingOf(without, *other);
    if (shutOut(level, rival, kept)) continue;
    if (!shutOut(level, kept, rival)) return false;
    kept = std::move(rival);
    node = 0;
  }
  return true;
}

}  // namespace parsmith::heat
