#pragma once

#include <functional>
#include <optional>

#include "core/kind/solver.hpp"

namespace parsmith {

// Whether a level that has lost a part still has this par, and still forces those of these mechanics that
// it requires. Nothing if the budget ran out first.
std::optional<bool> playsTheSame(const Level& level, int par, const Names& forced, Budget& budget);
// The second half of that, for a level that is known to be valid.
std::optional<bool> staysForced(const Level& level, const Names& forced, Budget& budget);

// Whether par is the same without the part and, if it can be shut, with it shut.
std::optional<bool> isIdle(const Part& part, int par, Budget& budget);

// Each cell of the schema's wall.
std::vector<Part> wallCells(const Level& level);

struct Pruning {
  bool parts = true;
  bool walls = true;
  // What must stay forced.
  Names forced;
  // Whatever else must hold once a part has gone.
  std::function<bool(const Level&)> allows;
};
struct Pruned {
  Level level;
  // By name.
  Names removed;
  // Parts that stay only because a search ran out.
  int unsure = 0;
};
// Takes idle parts off one at a time, until none is left that can go.
Pruned withoutIdle(Level level, int par, const Pruning& pruning, Budget& budget);

}  // namespace parsmith
