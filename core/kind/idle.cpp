#include "core/kind/idle.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"

#include "core/kind/schema_checks.hpp"

namespace parsmith {
namespace {

std::vector<Part> partsToPrune(const Level& level, const Pruning& pruning) {
  const Solver& solver = level.kind->solver();
  std::vector<Part> parts = pruning.parts ? solver.parts(level) : std::vector<Part>();
  if (pruning.walls) append(parts, solver.walls(level));
  // What the level requires is never spare.
  std::erase_if(parts, [&](const Part& part) { return part.without.require.size() != level.require.size(); });
  return parts;
}

}  // namespace

std::optional<bool> playsTheSame(const Level& level, int par, const Names& forced, Budget& budget) {
  if (!budget.allows()) return std::nullopt;
  if (anyError(level.kind->validate(level))) return false;
  const Outcome outcome = solveLevel(level, {.costLimit = par}, budget);
  const Solution* solution = solutionOf(outcome);
  if (const auto* unfinished = std::get_if<Unfinished>(&outcome)) {
    const bool differs = unfinished->lowerBound > par || (solution != nullptr && solution->cost < par);
    return differs ? std::optional(false) : std::nullopt;
  }
  if (solution == nullptr || solution->cost != par) return false;
  return staysForced(level, forced, budget);
}

std::optional<bool> staysForced(const Level& level, const Names& forced, Budget& budget) {
  for (const std::string& mechanic : forced) {
    if (!contains(level.require, mechanic)) continue;
    const Outcome without = solveLevel(level, {.off = mechanic}, budget);
    if (solutionOf(without) != nullptr) return false;
    if (std::holds_alternative<Unfinished>(without)) return std::nullopt;
  }
  return true;
}

std::optional<bool> isIdle(const Part& part, int par, Budget& budget) {
  const auto same = playsTheSame(part.without, par, {}, budget);
  return same == true && part.blocked ? playsTheSame(*part.blocked, par, {}, budget) : same;
}

std::vector<Part> wallCells(const Level& level) {
  std::vector<Part> walls;
  for (const LayerSpec& layer : schemaOf(level).layers) {
    if (layer.wall == kEmpty) continue;
    for (const Point cell : level.layer(layer.key).cellsOf(layer.wall)) {
      walls.push_back({"The wall at " + placeName(cell), {Box::ofCell(cell)}, level});
      walls.back().without.editLayer(layer.key).set(cell, kEmpty);
    }
  }
  return walls;
}

Pruned withoutIdle(Level level, int par, const Pruning& pruning, Budget& budget) {
  Pruned pruned{std::move(level)};
  // Taking one off can leave idle another that was tried before it.
  for (int before = -1; before != sizeOf(pruned.removed);) {
    before = sizeOf(pruned.removed);
    pruned.unsure = 0;
    std::vector<Part> parts = partsToPrune(pruned.level, pruning);
    for (std::size_t next = 0; next < parts.size();) {
      Part& part = parts[next];
      auto spare = isIdle(part, par, budget);
      if (spare == true) spare = staysForced(part.without, pruning.forced, budget);
      pruned.unsure += spare ? 0 : 1;
      if (spare != true || (pruning.allows && !pruning.allows(part.without))) {
        ++next;
        continue;
      }
      pruned.removed.push_back(std::move(part.name));
      pruned.level = std::move(part.without);
      parts = partsToPrune(pruned.level, pruning);
    }
  }
  return pruned;
}

}  // namespace parsmith
