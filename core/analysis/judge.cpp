#include "core/analysis/judge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"

namespace parsmith {
namespace {

// What is proven about par, if it contradicts the stored one: "5", "at least 9".
std::optional<std::string> contradiction(const Report& report, std::optional<int> stored) {
  if (!stored) return std::nullopt;
  if (const auto par = report.par(); par && *par != *stored) return std::to_string(*par);
  const Unfinished* bounds = report.unfinished();
  if (bounds == nullptr) return std::nullopt;
  if (*stored < bounds->lowerBound) return fmt::format("at least {}", bounds->lowerBound);
  if (bounds->best && *stored > bounds->best->cost) return fmt::format("at most {}", bounds->best->cost);
  return std::nullopt;
}

void addVerdict(const Schema& schema, const Report& report, std::vector<Problem>& problems) {
  if (const auto* impossible = report.outcome ? std::get_if<Impossible>(&*report.outcome) : nullptr) {
    const std::string reason =
        impossible->reason.empty() ? "Every possibility was tried." : impossible->reason;
    problems.push_back(
        {"unsolvable", Severity::Error, "The level cannot be won. " + reason, impossible->spots});
  } else if (const Unfinished* bounds = report.unfinished(); bounds != nullptr && report.finished) {
    const std::string best =
        bounds->best ? fmt::format(" The best so far takes {}.", bounds->best->cost) : "";
    const std::string least = bounds->lowerBound > 0 ? fmt::format(" Any solution takes at least {}.",
                                                                   counted(bounds->lowerBound, schema.unit))
                                                     : "";
    problems.push_back({"unknown", Severity::Warning,
                        fmt::format("The search {}.{}{}", excuseOf(bounds->shortfall), least, best)});
  } else if (report.par() == 0) {
    problems.push_back({"already-solved", Severity::Warning, "The level starts already solved."});
  }
}

void addIntent(const Schema& schema, const Report& report, const IntentRow& row, bool required,
               std::vector<Problem>& problems) {
  if (const Solution* bypass = row.bypass()) {
    // A designer who has said what matters need not be warned of the rest.
    const Severity unrequired = report.intent.empty() ? Severity::Warning : Severity::Note;
    problems.push_back({required ? "bypassed" : "skippable", required ? Severity::Error : unrequired,
                        fmt::format("Can be beaten without {}, in {}.", row.mechanic.doing,
                                    counted(bypass->cost, schema.unit)),
                        row.mechanic.spots, *bypass});
  } else if (const Unfinished* bounds = row.unfinished(); bounds != nullptr && report.finished) {
    problems.push_back({"intent-unknown", required ? Severity::Warning : Severity::Note,
                        fmt::format("It is not known whether the level can be beaten without {}: the search "
                                    "{}. It would take at least {}.",
                                    row.mechanic.doing, excuseOf(bounds->shortfall),
                                    counted(bounds->lowerBound, schema.unit)),
                        row.mechanic.spots});
  }
}

void addMark(const Schema& schema, const Report& report, const IntentRow& row,
             std::vector<Problem>& problems) {
  if (const Solution* witness = row.bypass()) {
    problems.push_back({"not-intended",
                        Severity::Error,
                        fmt::format("A strategy that is not intended wins in {}: “{}”.",
                                    counted(witness->cost, schema.unit), row.mechanic.demand),
                        {},
                        *witness});
  } else if (row.unfinished() != nullptr && report.finished) {
    problems.push_back(
        {"intent-unknown", Severity::Warning,
         fmt::format(
             "It is not known whether the strategy “{}” is gone, as not all strategies could be listed.",
             row.mechanic.demand)});
  }
}

}  // namespace

std::vector<Problem> problemsOf(const Report& report, std::optional<int> storedPar) {
  const Schema& schema = schemaOf(report.puzzle);
  std::vector<Problem> problems = report.faults;
  addVerdict(schema, report, problems);
  for (const IntentRow& row : report.intent)
    row.mark ? addMark(schema, report, row, problems) : addIntent(schema, report, row, true, problems);
  if (const auto truth = contradiction(report, storedPar)) {
    problems.push_back({"wrong-par", Severity::Error,
                        fmt::format("Par is saved as {} but is {}.", storedPar.value_or(0), *truth)});
  }
  for (const IntentRow& row : report.unrequired) addIntent(schema, report, row, false, problems);
  if (report.survey) append(problems, report.survey->problems);
  addFirstFew(problems, report.idleParts);
  addFirstFew(problems, report.idleWalls);
  if (report.finished && report.uncheckedParts > 0) {
    problems.push_back(
        {"idle-unchecked", Severity::Note,
         fmt::format("The search stopped before it could tell whether {} of the pieces and tiles are idle.",
                     report.uncheckedParts)});
  }
  std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
  return problems;
}

std::optional<Problem> checkOrigin(const Level& level, int par) {
  if (!level.generatedSolution) return std::nullopt;
  const PositionPtr position = playAll(level, *level.generatedSolution);
  if (position && position->standing() == Standing::Won && position->cost() == par) return std::nullopt;
  return Problem{"stale-solution", Severity::Warning,
                 "The solution under \"generated\" no longer wins at par, so the board has changed since."};
}

std::string_view flawOf(const Report& report, std::optional<int> storedPar) {
  if (report.verdict() == Verdict::Invalid) return "Invalid";
  if (report.verdict() == Verdict::Unsolvable) return "Unsolvable";
  if (const auto row = std::ranges::find(report.intent, IntentStatus::Bypassed, &IntentRow::status);
      row != report.intent.end())
    return row->mark ? "Not intended" : "Bypassed";
  if (contradiction(report, storedPar)) return "Wrong par";
  return gradeOf(report, storedPar) == Grade::Unknown ? "Unknown" : "";
}

Grade gradeOf(const Report& report, std::optional<int> storedPar) {
  const Verdict verdict = report.verdict();
  if (verdict == Verdict::Invalid || verdict == Verdict::Unsolvable ||
      report.anyIntent(IntentStatus::Bypassed) || contradiction(report, storedPar)) {
    return Grade::Fail;
  }
  return !report.par() || report.anyIntent(IntentStatus::Unknown) ? Grade::Unknown : Grade::Pass;
}

}  // namespace parsmith
