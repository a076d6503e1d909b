#include "core/analysis/advice/trial.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/unintended.hpp"
#include "core/base/lists.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "core/model/locks.hpp"

namespace parsmith {
namespace {

// The cells along a solution's route.
std::vector<Box> footprintOf(const Solution& solution) {
  std::vector<Box> cells;
  for (const auto* ways : {&solution.route.ways, &solution.route.sideWays}) {
    for (const std::vector<Vec>& way : *ways) {
      for (std::size_t i = 1; i < way.size(); ++i) {
        const int steps = 1 + static_cast<int>(4 * (way[i] - way[i - 1]).length());
        for (int step = 0; step <= steps; ++step)
          addOnce(cells, Box::ofCell((way[i - 1] + (way[i] - way[i - 1]) *
                                                       (static_cast<float>(step) / static_cast<float>(steps)))
                                         .cell()));
      }
    }
  }
  return cells;
}

void noteBypass(Draft& draft, const std::string& mechanic, const Solution& bypass) {
  draft.bypass = bypass;
  draft.bypassed = mechanic;
  draft.focus = footprintOf(bypass);
  draft.subject.clear();
  for (const Mechanic& offered : draft.focus.empty() ? draft.repair.level.kind->mechanics(draft.repair.level)
                                                     : std::vector<Mechanic>()) {
    if (offered.id == mechanic) draft.subject = offered.spots;
  }
}

std::size_t warningsIn(const Report& report) {
  return std::ranges::count(report.faults, Severity::Warning, &Problem::severity);
}

std::vector<Box> troubleIn(const Report& report) {
  std::vector<Box> spots;
  for (const Problem& fault : report.faults) append(spots, fault.spots);
  if (const auto* impossible = report.outcome ? std::get_if<Impossible>(&*report.outcome) : nullptr)
    append(spots, impossible->spots);
  return spots;
}

}  // namespace

bool overlapsAny(Box box, const std::vector<Box>& spots) {
  return std::ranges::any_of(spots, [&](Box spot) { return spot.overlaps(box); });
}

bool touchesLocked(const std::vector<Point>& locked, const std::vector<Box>& spots) {
  return std::ranges::any_of(locked,
                             [&](Point cell) { return overlapsAny(Box::ofCell(cell).inset(0.01F), spots); });
}

RepairTester::RepairTester(const Level& level, const Report& report, Goal goal, std::optional<Rating> rating)
    : level_(&level),
      goal_(goal),
      par_(report.par().value_or(0)),
      rating_(rating),
      faults_(report.verdict() == Verdict::Invalid ? report.faults.size() : 0),
      warnings_(warningsIn(report)),
      locked_(lockedCells(schemaOf(level), level)),
      start_{{level}} {
  start_.focus = troubleIn(report);
  for (const IntentRow& row : report.intent) {
    if (row.status() != IntentStatus::Bypassed) forced_.push_back(row.mechanic.id);
    if (goal == Goal::Force && row.bypass() != nullptr && !start_.bypass)
      noteBypass(start_, row.mechanic.id, *row.bypass());
  }
}

std::optional<Draft> RepairTester::edited(const Draft& draft, const Edit& edit, Budget& budget) const {
  const Level& before = draft.repair.level;
  Level level = before;
  std::string step = edit.apply(level, budget);
  if (step.empty() || level == before || level.require.size() != before.require.size()) return std::nullopt;
  level = settled(before, std::move(level));
  auto spots = differences(schemaOf(*level_), *level_, level);
  if (level == before || touchesLocked(locked_, spots) || lockedCells(schemaOf(*level_), level) != locked_)
    return std::nullopt;
  Draft next{{std::move(level), draft.repair.steps, draft.repair.weight + edit.weight, std::move(spots)},
             draft.bypass,
             draft.bypassed,
             {},
             draft.subject};
  next.repair.steps.push_back(std::move(step));
  next.repair.removals = draft.repair.removals + (edit.nature == Edit::Nature::Removes ? 1 : 0);
  next.repair.isStructure = edit.nature == Edit::Nature::Builds;
  return next;
}

TrialResult RepairTester::test(Draft draft, Budget& budget) const {
  Report report{.faults = level_->kind->validate(draft.repair.level)};
  Status status = Status::Fails;
  if (anyError(report.faults)) {
    // Mending one fault of several is a step on the way.
    draft.focus = troubleIn(report);
    const bool mends = goal_ == Goal::Solvable && report.faults.size() < faults_;
    status = mends ? Status::Advances : Status::Void;
  } else if (faults_ == 0 && warningsIn(report) > warnings_) {
    // Such as a lock with no key, where a wall would do.
    status = Status::Void;
  } else if (goal_ == Goal::Force) {
    status = forForce(draft, budget);
  } else {
    status = goal_ == Goal::Solvable ? forSolvable(draft, budget) : forDifficulty(draft, budget);
  }
  if (status != Status::Advances && status != Status::Succeeds) return {status};
  return {status, std::move(draft)};
}

TrialResult::Status RepairTester::solve(Draft& draft, Report& report, Budget& budget) const {
  report.outcome = solveLevel(draft.repair.level, {}, budget);
  if (report.unfinished() != nullptr) return Status::Unknown;
  draft.repair.par = report.par().value_or(0);
  // Starting solved is no repair, unless the level broke a rule: a drawing may be joined before it is
  // scrambled.
  return draft.repair.par > 0 || faults_ > 0 ? Status::Succeeds : Status::Fails;
}

TrialResult::Status RepairTester::checkForced(Draft& draft, const Names& mechanics, Budget& budget) const {
  for (const std::string& mechanic : mechanics) {
    const IntentRow row = checkDemand(draft.repair.level, mechanic, budget);
    draft.repair.intent = row.status();
    if (row.status() == IntentStatus::Unknown) return Status::Unknown;
    if (row.status() == IntentStatus::Forced) continue;
    noteBypass(draft, mechanic, *row.bypass());
    return Status::Advances;
  }
  draft.repair.intent = IntentStatus::Forced;
  return Status::Succeeds;
}

TrialResult::Status RepairTester::forForce(Draft& draft, Budget& budget) const {
  const Level& level = draft.repair.level;
  // Most edits leave the known bypass open, and playing it shows that for less than a search. An edit to the
  // mechanic itself is built on even so, as it may be half of a move and a turn.
  const bool onSubject = std::ranges::any_of(
      draft.repair.spots, [&](Box spot) { return overlapsAny(spot.inset(0.1F), draft.subject); });
  if (draft.bypass && !onSubject && contains(demandsOf(level), draft.bypassed)) {
    const PositionPtr end = playAll(level, draft.bypass->actions);
    if (end && end->standing() == Standing::Won &&
        !contains(level.kind->review(level, draft.bypass->actions).uses, draft.bypassed))
      return Status::Fails;
  }
  Report report;
  if (const Status solved = solve(draft, report, budget); solved != Status::Succeeds) {
    // A knot that the solver can point at may be undone by the next edit.
    draft.focus = troubleIn(report);
    draft.bypass.reset();
    return draft.focus.empty() ? solved : Status::Advances;
  }
  return checkForced(draft, demandsOf(level), budget);
}

TrialResult::Status RepairTester::forSolvable(Draft& draft, Budget& budget) const {
  Report report;
  const Status solved = solve(draft, report, budget);
  if (report.verdict() == Verdict::Unsolvable) {
    draft.focus = troubleIn(report);
    return Status::Advances;
  }
  if (solved == Status::Succeeds) checkForced(draft, demandsOf(draft.repair.level), budget);
  return solved;
}

TrialResult::Status RepairTester::forDifficulty(Draft& draft, Budget& budget) const {
  Report report;
  if (const Status solved = solve(draft, report, budget); solved != Status::Succeeds) return solved;
  const int way = goal_ == Goal::Harder ? 1 : -1;
  const int parGain = way * (draft.repair.par - par_);
  const Scale& scale = schemaOf(*level_).grade;
  if (parGain < 0 || (parGain == 0 && scale.metric.empty())) return Status::Fails;
  draft.repair.rating = rate(draft.repair.level, report, budget);
  if (!draft.repair.rating || !rating_) return Status::Unknown;
  // Under half a bit is no change that a player would feel.
  const double gradeGain = way * (draft.repair.rating->grade - rating_->grade);
  if (gradeGain < (parGain > 0 ? 0 : 0.5)) return Status::Fails;
  // Removing an item renumbers `require`, but keeps its order.
  Names kept;
  Names others;
  const Names before = demandsOf(*level_);
  const Names after = demandsOf(draft.repair.level);
  for (std::size_t i = 0; i < before.size(); ++i)
    (contains(forced_, before[i]) ? kept : others).push_back(after[i]);
  const Status forced = checkForced(draft, kept, budget);
  if (forced == Status::Succeeds) checkForced(draft, others, budget);
  return forced == Status::Advances ? Status::Fails : forced;
}

}  // namespace parsmith
