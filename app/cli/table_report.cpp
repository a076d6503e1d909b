#include "app/cli/table_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"
#include "core/base/printable.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/shortlist.hpp"
#include "core/platform/console.hpp"
#include "core/platform/system.hpp"

namespace parsmith::cli {
namespace {

using Row = std::vector<std::string>;

std::string tinted(const std::string& text, Severity severity) {
  static const bool kColour = isTerminal(stdout) && environment("NO_COLOR").empty();
  if (!kColour || severity == Severity::Note) return text;
  return fmt::format("\x1B[{}m{}\x1B[0m", severity == Severity::Error ? 31 : 33, text);
}

void printProblem(Severity severity, const std::string& message) {
  printVerbatim(stdout, "    " + tinted(std::string(nameOf(severity)), severity));
  printLine(stdout, ": {}", message);
}

std::string bounded(const std::string& number, bool exact) {
  return (exact ? "" : ">=") + withSeparators(number);
}

std::string parText(const Report& report) {
  if (const auto par = report.par()) return std::to_string(*par);
  const Unfinished* bounds = report.unfinished();
  return bounds != nullptr ? bounded(std::to_string(bounds->lowerBound), false) : "-";
}

std::string intentText(const Report& report) {
  std::map<IntentStatus, int> counts;
  int gone = 0;
  for (const IntentRow& row : report.intent)
    ++(row.mark && row.status() == IntentStatus::Forced ? gone : counts[row.status()]);
  Names parts;
  for (const auto& [status, count] : counts) parts.push_back(fmt::format("{} {}", count, nameOf(status)));
  if (gone > 0) parts.push_back(fmt::format("{} gone", gone));
  return parts.empty() ? "-" : joined(parts, ", ");
}

Row rowOf(const GradedLevel& graded, bool full) {
  const Report& report = graded.report;
  const auto stored = graded.level().par;
  Row row{printable(graded.place()), graded.level().kind->id(), std::string(nameOf(report.verdict())),
          parText(report), stored ? std::to_string(*stored) : "-"};
  if (!full) return row;
  if (const auto& survey = report.survey) {
    append(row, {std::string(survey->difficulty, '*'),
                 survey->shortest.isHuge() ? survey->shortest.brief()
                                           : bounded(survey->shortest.digits, survey->shortest.exact),
                 bounded(std::to_string(std::max(1, sizeOf(survey->clusters))), survey->complete)});
  } else {
    append(row, {"-", "-", "-"});
  }
  row.push_back(intentText(report));
  return row;
}

void printRow(const Row& row, const std::vector<int>& widths) {
  std::string line;
  for (std::size_t i = 0; i < row.size(); ++i)
    line += row[i] + std::string(widths[i] + 2 - sizeOf(fromUtf8(row[i])), ' ');
  line.erase(line.find_last_not_of(' ') + 1);
  printLineOf(stdout, line);
}

void printDetails(const GradedLevel& graded) {
  const Report& report = graded.report;
  const std::string& unit = schemaOf(graded.level()).unit;
  if (const Solution* solution = report.solution(); solution != nullptr && solution->cost > 0) {
    printLineOf(stdout, "");
    printLine(stdout, "Solution: {}", joined(solution->actions, ", "));
  }
  Names metrics;
  for (const Metric& metric : report.metrics())
    metrics.push_back(lowerCase(metric.label) + " " + metric.describe());
  if (!metrics.empty()) printLine(stdout, "Measures: {}", joined(metrics, ", "));
  if (!report.survey) return;
  const auto& clusters = report.survey->clusters;
  printLine(stdout, "Solutions within {} of par: {}", kNearPar, report.survey->solutions.brief());
  const Shortlist shortlist = shortlistOf(clusters);
  for (const auto& group : shortlist.groups) {
    for (const std::size_t index : group) {
      const Cluster& cluster = clusters[index];
      printLine(stdout, "  {}, {}: {}", counted(cluster.cost, unit), cluster.count.brief("way"),
                cluster.text);
    }
  }
  if (shortlist.leftOut > 0) printLine(stdout, "  and {} more", shortlist.leftOut);
}

void printSummary(const Batch& batch, const Limits& limits) {
  std::map<Grade, int> counts;
  for (const GradedLevel& graded : batch.levels()) ++counts[graded.grade];
  printLineOf(stdout, "");
  printLine(stdout, "{}: {} fine, {} failing, {} unknown.", counted(sizeOf(batch.levels()), "level"),
            counts[Grade::Pass], counts[Grade::Fail], counts[Grade::Unknown]);
  const auto hasNoEnd = [](const GradedLevel& graded) {
    return graded.report.unfinished() != nullptr && !moreCouldHelp(graded.report.unfinished()->shortfall);
  };
  if (counts[Grade::Unknown] > std::ranges::count_if(batch.levels(), hasNoEnd))
    printLine(stdout, "To try longer, raise --{}-limit or --memory-limit.",
              limits.countsWork ? "work" : "time");
}

void printLevels(const Batch& batch, const BatchOptions& options) {
  const Thoroughness thoroughness = options.thoroughness;
  const bool full = thoroughness == Thoroughness::Full;
  std::vector<Row> rows{{"LEVEL", "KIND", "VERDICT", "PAR", "SAVED"}};
  if (full) append(rows[0], {"STARS", "SHORTEST", "STRATEGIES", "INTENT"});
  for (const GradedLevel& graded : batch.levels()) rows.push_back(rowOf(graded, full));
  std::vector<int> widths(rows[0].size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], sizeOf(fromUtf8(row[i])));
  }
  printRow(rows[0], widths);
  for (std::size_t i = 0; i < batch.levels().size(); ++i) {
    printRow(rows[i + 1], widths);
    for (const Problem& problem : batch.levels()[i].problems) printProblem(problem.severity, problem.message);
  }
  if (batch.levels().size() == 1) printDetails(batch.levels().front());
  printSummary(batch, options.effort.limits);
}

void printPack(const GradedPack& pack) {
  const auto unread =
      std::ranges::count_if(pack.places, [](const LevelPlace& place) { return !place.board; });
  const std::string scope = unread > 0 ? fmt::format(", leaving out {} that cannot be read", unread) : "";
  const char* verdict =
      std::array{"no copies, and no dip in difficulty", "not all is proven", "a promise is broken"}.at(
          static_cast<int>(gradeOf(pack.problems)));
  printLineOf(stdout, "");
  printLine(stdout, "{}, {}{}: {}.", pack.path, counted(sizeOf(pack.places), "level"), scope, verdict);
  for (const PackProblem& problem : pack.problems) printProblem(problem.severity, problem.message);
}

}  // namespace

void printTable(const Batch& batch, const BatchOptions& options) {
  if (!batch.levels().empty()) printLevels(batch, options);
  for (const GradedPack& pack : batch.packs()) printPack(pack);
}

}  // namespace parsmith::cli
