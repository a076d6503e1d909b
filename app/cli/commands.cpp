#include "app/cli/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "app/cli/json_report.hpp"
#include "app/cli/table_report.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv_report.hpp"
#include "core/formats/text_file.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

void printCsv(const Batch& batch) {
  std::vector<ReportRow> rows;
  for (const GradedLevel& graded : batch.levels())
    rows.push_back(ReportRow::of(graded.place(), graded.level(), graded.report, graded.problems));
  for (const GradedPack& pack : batch.packs()) {
    for (const PackProblem& problem : pack.problems)
      rows.push_back({.source = pack.path,
                      .name = pack.pack.name,
                      .problems = {{problem.code, problem.severity, problem.message}}});
  }
  for (const Error& error : batch.errors()) rows.push_back(ReportRow::of(error));
  TextFile file{csvReport(rows)};
  // Excel takes a file for UTF-8 only by its mark. ASCII reads the same without, which is kinder to scripts.
  if (fromUtf8(file.text).size() != file.text.size()) file.encoding = Encoding::Utf8WithMark;
  printVerbatim(stdout, file.bytes());
}

Result<void> writePars(const Source& source, const std::vector<const GradedLevel*>& levels) {
  Pars pars(source.boards.size());
  for (const GradedLevel* graded : levels) pars[graded->board - source.boards.data()] = graded->report.par();
  return source.writePars(pars);
}

// Says what happened to one level, and returns whether its par changed.
bool tell(const GradedLevel& graded, bool written) {
  const auto par = graded.report.par();
  const auto stored = graded.level().par;
  const bool changed = written && par && par != stored;
  if (changed)
    printLine(stdout, "{}: par {} -> {}", graded.place(), stored ? std::to_string(*stored) : "none", *par);
  for (const Problem& problem : problemsOf(graded.report, std::nullopt)) {
    printLine(stdout, "{}: {}: {}", graded.place(), par ? nameOf(problem.severity) : "left alone",
              problem.message);
  }
  return changed;
}

}  // namespace

ExitStatus check(const Inputs& inputs, const BatchOptions& options, ReportForm form) {
  const Batch batch(inputs, options);
  if (form == ReportForm::Json) {
    printJson(batch);
  } else if (form == ReportForm::Csv) {
    printCsv(batch);
  } else {
    printTable(batch, options);
  }
  std::ranges::for_each(batch.sources(), printWarnings);
  printErrors(batch.errors());
  Grade worst = Grade::Pass;
  for (const GradedLevel& graded : batch.levels()) worst = std::max(worst, graded.grade);
  for (const GradedPack& pack : batch.packs()) worst = std::max(worst, gradeOf(pack.problems));
  return exitStatus(worst, batch.errors());
}

ExitStatus fixPar(const Inputs& inputs, BatchOptions options) {
  if (contains(options.paths, "-"))
    return refuse({"fix-par writes into files, so it cannot take standard input.", "-"});
  options.promises = false;
  options.thoroughness = Thoroughness::Intent;
  const Batch batch(inputs, options);
  std::vector<Error> errors = batch.errors();
  Grade worst = Grade::Pass;
  int fixed = 0;
  int right = 0;
  std::map<const Source*, std::vector<const GradedLevel*>> bySource;
  for (const GradedLevel& graded : batch.levels()) bySource[graded.source].push_back(&graded);
  for (const auto& [file, levels] : bySource) {
    const Source& source = *file;
    const auto written = writePars(source, levels);
    if (!written) errors.push_back(written.error());
    for (const GradedLevel* level : levels) {
      const GradedLevel& graded = *level;
      const bool hasPlace = source.hasPlaceForPar(*graded.board);
      if (written && !hasPlace && graded.report.par() && graded.report.par() != graded.level().par)
        errors.push_back(
            {"This board has no place for a par. Convert it first.", source.path, graded.board->line});
      fixed += tell(graded, written && hasPlace) ? 1 : 0;
      right += graded.report.par() && graded.report.par() == graded.level().par ? 1 : 0;
      worst = std::max(worst, gradeOf(graded.report, std::nullopt));
    }
  }
  if (const int total = sizeOf(batch.levels()); total > 0) {
    printLine(stdout, "{}: {} fixed, {} already right, {} left alone.", counted(total, "level"), fixed, right,
              total - fixed - right);
  }
  printErrors(errors);
  return exitStatus(worst, errors);
}

}  // namespace parsmith::cli
