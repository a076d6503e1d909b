#include "core/analysis/needs.hpp"

#include <algorithm>

#include "core/analysis/analyse.hpp"
#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {
namespace {

// Each win that is found answers for every mechanic that it goes without.
void settleNeed(const Level& level, MechanicNeed& row, std::vector<Solution>& wins, Budget budget) {
  const auto win =
      std::ranges::find_if(wins, [&](const Solution& one) { return !contains(one.uses, row.mechanic.id); });
  if (win != wins.end()) {
    row.without = *win;
  } else if (budget.allows()) {
    const Outcome outcome = solveLevel(level, {.off = row.mechanic.id}, budget);
    if (std::holds_alternative<Impossible>(outcome)) row.need = Need::Needed;
    if (const Solution* found = solutionOf(outcome)) row.without = wins.emplace_back(*found);
  }
  if (row.without) row.need = Need::Skippable;
}

void searchForWaysRound(const Level& level, Needs& needs, const Budget& budget) {
  std::vector<Solution> wins{*needs.report.solution()};
  for (const IntentRow& asked : needs.report.intent) {
    if (asked.bypass() != nullptr) wins.push_back(*asked.bypass());
    const auto row = std::ranges::find(needs.rows, asked.mechanic.id,
                                       [](const MechanicNeed& one) { return one.mechanic.id; });
    if (row != needs.rows.end() && asked.status() == IntentStatus::Forced) row->need = Need::Needed;
  }
  // Each first gets a short turn, so that a hard one cannot starve those behind it.
  for (const double share : {0.125, 1.0}) {
    for (MechanicNeed& row : needs.rows) {
      if (row.need == Need::Unknown) settleNeed(level, row, wins, budget.slice(budget.secondsLeft() * share));
    }
  }
}

void tellWhyUnused(const Level& level, Needs& needs, const Budget& budget) {
  const Solution* best = needs.report.solution();
  Names ids;
  std::vector<MechanicNeed*> rows;
  for (MechanicNeed& row : needs.rows) {
    if (row.need == Need::Needed || (best != nullptr && contains(best->uses, row.mechanic.id))) continue;
    ids.push_back(row.mechanic.id);
    rows.push_back(&row);
  }
  // "Can be skipped" is true as it is, so this is not worth a long wait.
  Budget part = budget.slice(budget.secondsLeft() / 10);
  const auto activities = unlessOutOfMemory([&] { return level.kind->solver().activity(level, ids, part); },
                                            std::vector<Activity>());
  for (std::size_t i = 0; i < activities.size(); ++i) {
    const std::array needOf{rows[i]->need, Need::NeverUsed, Need::Forbids,
                            rows[i]->without ? Need::SetsUp : Need::Unknown};
    rows[i]->need = needOf[static_cast<int>(activities[i])];
  }
}

}  // namespace

const MechanicNeed* Needs::rowOf(std::string_view id) const {
  const auto found =
      std::ranges::find_if(rows, [&](const MechanicNeed& row) { return row.mechanic.id == id; });
  return found != rows.end() ? &*found : nullptr;
}

bool Needs::cutShort() const {
  if (const Unfinished* bounds = report.unfinished()) return moreCouldHelp(bounds->shortfall);
  return report.solution() != nullptr && std::ranges::count(rows, Need::Unknown, &MechanicNeed::need) > 0;
}

Needs findNeeds(const Level& level, std::vector<Problem> faults, Budget budget) {
  budget.stopReporting();
  Needs needs{analyse(level, std::move(faults), Thoroughness::Intent, budget)};
  if (needs.report.verdict() == Verdict::Invalid) return needs;
  for (Mechanic& mechanic : level.kind->mechanics(level)) {
    if (!mechanic.isAlias &&
        (mechanic.onBoard || !mechanic.name.empty() || contains(level.require, mechanic.id)))
      needs.rows.push_back({std::move(mechanic)});
  }
  if (needs.report.solution() != nullptr) searchForWaysRound(level, needs, budget);
  tellWhyUnused(level, needs, budget);
  return needs;
}

}  // namespace parsmith
