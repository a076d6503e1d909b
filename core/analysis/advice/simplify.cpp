#include "core/analysis/advice/simplify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/advice/trial.hpp"
#include "core/analysis/unintended.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/model/locks.hpp"

namespace parsmith {
namespace {

std::string stepOfRemoving(Names names) {
  constexpr int kMostNamed = 3;
  const int count = sizeOf(names);
  if (count > kMostNamed) {
    names.resize(kMostNamed - 1);
    names.push_back(fmt::format("{} more", count - sizeOf(names)));
  }
  for (std::string& name : names) name = lowerCase(name.substr(0, 1)) + name.substr(1);
  return "Take away " + listed(names);
}

IntentStatus intentOf(const Level& level, Budget& budget) {
  IntentStatus worst = IntentStatus::Forced;
  for (const std::string& id : demandsOf(level)) {
    const IntentStatus status = checkDemand(level, id, budget).status();
    if (status == IntentStatus::Bypassed) return status;
    if (status == IntentStatus::Unknown) worst = status;
  }
  return worst;
}

}  // namespace

void simplify(const Level& level, const Report& report, Advice& advice, Budget& budget) {
  const int par = report.par().value_or(0);
  const std::vector<Point> locked = lockedCells(schemaOf(level), level);
  const auto allows = [&](const Level& barer) {
    return !touchesLocked(locked, differences(schemaOf(level), level, barer)) &&
           std::ranges::all_of(report.intent, [&](const IntentRow& row) {
             if (row.status() == IntentStatus::Bypassed) return true;
             const IntentStatus status = checkDemand(barer, row.mechanic.id, budget).status();
             advice.cutShort = advice.cutShort || status == IntentStatus::Unknown;
             return status == IntentStatus::Forced;
           });
  };
  for (const auto& [parts, walls] : {std::pair(true, true), {true, false}, {false, true}}) {
    Pruned pruned = withoutIdle(level, par, {parts, walls, {}, allows}, budget);
    advice.cutShort = advice.cutShort || (pruned.unsure > 0 && parts && walls);
    if (pruned.removed.empty() || std::ranges::count(advice.repairs, pruned.level, &Repair::level) > 0)
      continue;
    Repair& repair = advice.repairs.emplace_back(
        Repair{.level = std::move(pruned.level), .steps = {stepOfRemoving(pruned.removed)}, .par = par});
    repair.spots = differences(schemaOf(level), level, repair.level);
    // What was not bypassed has been proven to stay forced.
    repair.intent =
        report.anyIntent(IntentStatus::Bypassed) ? intentOf(repair.level, budget) : IntentStatus::Forced;
  }
  if (!advice.repairs.empty()) return;
  advice.needless = !advice.cutShort;
  advice.refusal = advice.cutShort ? "The search ran out before it could tell what is idle."
                                   : "Nothing was found that par and the intent can do without.";
}

}  // namespace parsmith
