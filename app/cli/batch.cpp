#include "app/cli/batch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/progress_bar.hpp"
#include "core/base/lists.hpp"
#include "core/jobs/parallel.hpp"
#include "core/kinds/registry.hpp"
#include "core/platform/files.hpp"

namespace parsmith::cli {
namespace {

// Sketches are for the editor, and would be most of the memory of a long list of boards.
void dropPictures(Report& report) {
  if (!report.survey) return;
  for (Cluster& cluster : report.survey->clusters) cluster.sketch = std::vector<Shape>();
}

}  // namespace

std::vector<Problem> GradedLevel::problems() const {
  auto all = problemsOf(kindOf(level()).schema(), report, level().par);
  const auto states = std::ranges::find(report.census, "states", &Metric::id);
  if (board->states && states != report.census.end() && states->exact &&
      states->value != static_cast<double>(*board->states)) {
    all.push_back({"wrong-states", Severity::Warning,
                   fmt::format("The line says {} states, but there are {}.", *board->states, states->value)});
  }
  return all;
}

Batch::Batch(const BatchOptions& options) {
  for (const std::string& path : options.paths) read(path);
  for (const Source& source : sources_) {
    append(errors_, source.errors);
    for (const BoardLine& board : source.boards) levels_.push_back({&source, &board});
  }
  ProgressBar bar(levels_.size());
  const auto grade = [&](std::size_t index) {
    GradedLevel& graded = levels_[index];
    graded.report =
        analyse(kindOf(graded.level()), graded.level(), options.thoroughness, Budget(options.limits));
    dropPictures(graded.report);
  };
  forEachIndex(levels_.size(), options.threads, grade, [&](std::size_t done) { bar.show(done); });
}

void Batch::read(const std::string& path) {
  const auto unreadable = [&](const Error& error) { sources_.push_back({.path = path, .errors = {error}}); };
  if (path == "-") {
    readStandardInput()
        .map([&](const std::string& bytes) { sources_.push_back(parseSource(path, bytes)); })
        .or_else(unreadable);
  } else if (!isFolder(path)) {
    sources_.push_back(readSource(path));
  } else if (const auto files = levelFilesIn(path)) {
    for (const std::string& file : *files) sources_.push_back(readSource(file));
  } else {
    unreadable(files.error());
  }
}

void printErrors(const std::vector<Error>& errors) {
  std::fflush(stdout);
  for (const Error& error : errors) fmt::print(stderr, "{}\n", error.describe());
}

ExitStatus exitStatus(Grade worst, const std::vector<Error>& errors) {
  if (!errors.empty()) return kBadInput;
  if (worst == Grade::Fail) return kLevelFails;
  return worst == Grade::Unknown ? kOnlyUnknowns : kAllWell;
}

}  // namespace parsmith::cli
