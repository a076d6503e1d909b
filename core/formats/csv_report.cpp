#include "core/formats/csv_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/printable.hpp"
#include "core/base/text.hpp"
#include "core/formats/board_lines.hpp"
#include "core/formats/csv.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {

ReportRow ReportRow::of(std::string source, const Level& level, const Report& report,
                        std::vector<Problem> problems) {
  for (Problem& problem : problems) problem = {problem.code, problem.severity, problem.message};
  std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
  return {std::move(source), level.name, level.kind->id(),   report.verdict(),
          report.par(),      level.par,  std::move(problems)};
}

ReportRow ReportRow::of(const Error& unreadable) {
  if (unreadable.line == 0)
    return {.source = unreadable.file, .problems = {{"unreadable", Severity::Error, unreadable.message}}};
  return {.source = fmt::format("{}:{}", unreadable.file, unreadable.line),
          .problems = {{"unreadable", Severity::Error,
                        TextPlace{unreadable.line, unreadable.column}.prefix() + unreadable.message}}};
}

bool ReportRow::has(std::string_view code) const {
  return std::ranges::find(problems, code, &Problem::code) != problems.end();
}

std::string csvReport(const std::vector<ReportRow>& rows) {
  const auto number = [](std::optional<int> value) { return value ? std::to_string(*value) : ""; };
  std::string text =
      csvRecord({"source", "name", "kind", "verdict", "par", "storedPar", "codes", "problems"});
  for (const ReportRow& row : rows) {
    Names codes;
    Names messages;
    for (const Problem& problem : row.problems) {
      addOnce(codes, problem.code);
      messages.push_back(problem.message);
    }
    const std::string_view ungraded = row.has("unreadable") ? "unreadable" : "";
    Names fields{row.source,         row.name,
                 row.kind,           std::string(row.verdict ? nameOf(*row.verdict) : ungraded),
                 number(row.par),    number(row.storedPar),
                 joined(codes, " "), joined(messages, " ")};
    // The report may be bound for a terminal. A cell can hold tabs and lines.
    for (std::string& field : fields) field = printable(field, U"\t\n");
    text += csvRecord(fields);
  }
  return text;
}

}  // namespace parsmith
