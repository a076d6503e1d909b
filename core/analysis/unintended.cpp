#include "core/analysis/unintended.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/hash.hpp"
#include "core/base/lists.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {
namespace {

// A mark is made while the designer waits, and nobody tells more strategies than these apart.
constexpr std::size_t kMostCompared = 100;

std::string idOfMark(int mark) { return fmt::format("not intended {}", mark + 1); }

// A rule's id may be its line, which moves. Its key does not, but is too long to save.
std::string lastingId(const Mechanic& mechanic) {
  if (mechanic.key.empty()) return mechanic.id;
  std::uint64_t hash = 1;
  for (const char letter : mechanic.key) hash = hashOf<2>({hash, static_cast<unsigned char>(letter)});
  return fmt::format("rule#{:08x}", hash >> 32U);
}

Names mechanicsUsedBy(const Cluster& cluster, const std::vector<Mechanic>& mechanics) {
  Names used;
  for (const Mechanic& mechanic : mechanics) {
    if ((mechanic.onBoard || !mechanic.key.empty()) && !mechanic.isAlias &&
        contains(cluster.uses, mechanic.id))
      addOnce(used, lastingId(mechanic));
  }
  return used;
}

Names traitsOf(const Level& level, const Cluster& cluster, const Names& uses, const Names& asked,
               Budget& budget) {
  Names traits = level.kind->solver().namedFactsOf(level, cluster.example.actions, asked, budget);
  append(traits, uses);
  return traits;
}

// The mechanics that would make it another strategy. One that is merely on its way does not, unless nothing
// else is known of it.
Names noveltiesFor(const Unintended& mark, const Level& level, const std::vector<Mechanic>& mechanics) {
  Names novelties;
  for (const Mechanic& mechanic : mechanics) {
    const bool counts = contains(level.require, mechanic.id) || (mark.does.empty() && mark.avoids.empty());
    if (counts && !contains(mark.uses, lastingId(mechanic))) novelties.push_back(lastingId(mechanic));
  }
  return novelties;
}

std::optional<Solution> replayed(const Level& level, const Unintended& mark) {
  const PositionPtr end = playAll(level, mark.moves);
  if (!end || end->standing() != Standing::Won) return std::nullopt;
  return level.kind->review(level, mark.moves);
}

}  // namespace

// What all strategies do is left out, so that the mark survives an edit to the part that they share.
Unintended markOf(const Level& level, const Survey& survey, std::size_t cluster, Budget& budget) {
  const std::vector<Mechanic> mechanics = level.kind->mechanics(level);
  const Cluster& own = survey.clusters[cluster];
  Unintended mark{.text = own.text, .moves = own.example.actions, .uses = mechanicsUsedBy(own, mechanics)};
  const Names traits = traitsOf(level, own, mark.uses, {}, budget);
  if (survey.clusters.size() == 1) mark.does = traits;
  for (std::size_t i = 0; i < std::min(survey.clusters.size(), kMostCompared); ++i) {
    const Cluster& other = survey.clusters[i];
    const Names others = traitsOf(level, other, mechanicsUsedBy(other, mechanics), {}, budget);
    for (const std::string& trait : traits) {
      if (!contains(others, trait)) addOnce(mark.does, trait);
    }
    for (const std::string& trait : others) {
      if (!contains(traits, trait)) addOnce(mark.avoids, trait);
    }
  }
  return mark;
}

IntentRow rowOfMark(const Level& level, int mark) {
  return {.mechanic = {idOfMark(mark), level.notIntended[mark].text}, .mark = mark};
}

void lookForStrategy(const Level& level, IntentRow& row, const Survey* survey, Budget& budget) {
  const Unintended& mark = level.notIntended[row.mark.value_or(0)];
  const std::vector<Mechanic> mechanics = level.kind->mechanics(level);
  Names asked = mark.does;
  append(asked, mark.avoids);
  const Names novelties = noveltiesFor(mark, level, mechanics);
  std::optional<Solution> witness = replayed(level, mark);
  bool sawAll = survey != nullptr && survey->complete;
  row.clusters.clear();
  for (int i = 0; survey != nullptr && i < sizeOf(survey->clusters); ++i) {
    const Cluster& cluster = survey->clusters[i];
    const Names uses = mechanicsUsedBy(cluster, mechanics);
    if (std::ranges::find_first_of(uses, novelties) != uses.end()) continue;
    const Names traits = traitsOf(level, cluster, uses, asked, budget);
    if (!budget.allows()) {
      sawAll = false;
      break;
    }
    if (!containsAll(traits, mark.does) || std::ranges::find_first_of(traits, mark.avoids) != traits.end())
      continue;
    row.clusters.push_back(i);
    if (!witness || cluster.cost < witness->cost) witness = cluster.example;
  }
  row.outcome = sawAll ? Outcome(Impossible{}) : Unfinished{budget.shortfall()};
  if (witness) row.outcome = Optimal{std::move(*witness)};
}

Names demandsOf(const Level& level) {
  Names ids = level.require;
  for (int mark = 0; mark < sizeOf(level.notIntended); ++mark) ids.push_back(idOfMark(mark));
  return ids;
}

IntentRow checkDemand(const Level& level, const std::string& id, Budget& budget) {
  for (int mark = 0; mark < sizeOf(level.notIntended); ++mark) {
    if (id != idOfMark(mark)) continue;
    IntentRow row = rowOfMark(level, mark);
    lookForStrategy(level, row, nullptr, budget);
    if (row.bypass() != nullptr) return row;
    const Outcome outcome = solveLevel(level, {}, budget);
    if (const auto* best = std::get_if<Optimal>(&outcome)) {
      const Survey survey =
          unlessOutOfMemory([&] { return level.kind->solver().survey(level, *best, budget); }, Survey());
      lookForStrategy(level, row, &survey, budget);
    }
    return row;
  }
  return {{id}, solveLevel(level, {.off = id}, budget)};
}

}  // namespace parsmith
