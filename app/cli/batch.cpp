#include "app/cli/batch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/progress_bar.hpp"
#include "core/base/lists.hpp"
#include "core/formats/folders.hpp"
#include "core/formats/pack_file.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/platform/console.hpp"
#include "core/platform/files.hpp"

namespace parsmith::cli {
namespace {

// Sketches are for the editor, and would be most of the memory of a long list of boards.
void dropPictures(Report& report) {
  if (!report.survey) return;
  for (Cluster& cluster : report.survey->clusters) cluster.sketch = std::vector<Shape>();
}

// What the file says of the level, beyond its par.
void checkClaims(GradedLevel& graded) {
  const Report& report = graded.report;
  const BoardLine* board = graded.board;
  std::vector<Problem>& all = graded.problems;
  const auto states = std::ranges::find(report.census, "states", &Metric::id);
  if (board->states && states != report.census.end() && states->exact &&
      states->value != static_cast<double>(*board->states)) {
    all.push_back({"wrong-states", Severity::Warning,
                   fmt::format("The line says {} states, but there are {}.", *board->states, states->value)});
  }
  if (const auto par = report.par()) {
    if (auto stale = checkOrigin(graded.level(), *par)) all.push_back(std::move(*stale));
  }
}

}  // namespace

Batch::Batch(const Inputs& inputs, const BatchOptions& options) : inputs_(&inputs) {
  for (const std::string& path : options.paths) read(path);
  std::vector<bool> inPack(sources_.size());
  if (!options.promises) packs_.clear();
  for (const GradedPack& pack : packs_) {
    for (const std::size_t source : pack.sources) inPack[source] = true;
  }
  for (const Source& source : sources_) {
    append(errors_, source.errors);
    for (const BoardLine& board : source.boards) levels_.push_back({{}, &source, &board});
  }
  Scheduler scheduler = options.effort.scheduler();
  ProgressBar bar(levels_.size());
  const auto grade = [&](std::size_t index) {
    GradedLevel& graded = levels_[index];
    const bool listed = inPack[graded.source - sources_.data()];
    Control control{.memory = scheduler.memory()};
    static_cast<Grading&>(graded) = gradeBoard(*graded.board,
                                               {options.thoroughness, options.effort.limits,
                                                listed ? Comparison::CopiesAndDifficulty : Comparison::None},
                                               &control);
    checkClaims(graded);
    dropPictures(graded.report);
  };
  scheduler.forEach(levels_.size(), grade, [&](std::size_t done) { bar.show(done); });
  checkPromises(options);
}

void Batch::read(const std::string& path) {
  if (path != "-" && isFolder(path)) {
    const FolderListing listing = listFolder(path);
    readFolder(listing.files);
    if (!listing.errors.empty()) add({.path = path, .errors = listing.errors});
  } else {
    add(inputs_->read(path));
  }
}

void Batch::readFolder(const Names& files) {
  std::map<std::string, std::size_t> known;
  std::vector<Source> packs;
  for (const std::string& file : files) {
    Source source = inputs_->reader.read(file);
    if (source.pack) {
      packs.push_back(std::move(source));
    } else {
      known.emplace(canonicalPath(file), sources_.size());
      add(std::move(source));
    }
  }
  for (Source& pack : packs) add(std::move(pack), known);
}

void Batch::add(Source source, const std::map<std::string, std::size_t>& known) {
  if (!source.pack) {
    sources_.push_back(std::move(source));
    return;
  }
  GradedPack& graded = packs_.emplace_back(source.path, std::move(*source.pack));
  for (const Problem& remark : source.remarks)
    graded.problems.push_back({remark.code, remark.severity, remark.message});
  for (const std::string& entry : graded.pack.entries()) {
    const auto found =
        known.empty() ? known.end() : known.find(canonicalPath(pathOfEntry(source.path, entry)));
    graded.sources.push_back(found != known.end() ? found->second : sources_.size());
    if (found == known.end()) sources_.push_back(inputs_->reader.readEntry(source.path, entry));
  }
}

void Batch::checkPromises(const BatchOptions& options) {
  if (packs_.empty()) return;
  std::vector<LevelFacts> bySource(sources_.size());
  for (const GradedLevel& graded : levels_) bySource[graded.source - sources_.data()] = graded.facts;
  for (GradedPack& graded : packs_) {
    std::vector<LevelFacts> entries;
    for (const std::string& entry : graded.pack.entries()) {
      entries.push_back(bySource[graded.sources[entries.size()]]);
      entries.back().label = entry;
    }
    const Thresholds own = graded.pack.thresholds;
    append(graded.problems,
           brokenPromises(graded.pack, entries,
                          {options.nearCells.value_or(own.cells), options.nearItems.value_or(own.items)}));
  }
}

Source Inputs::read(const std::string& path) const {
  if (path != "-") return reader.read(path, options);
  const auto bytes = readStandardInput();
  return bytes ? reader.parse(path, *bytes, options) : Source{.path = path, .errors = {bytes.error()}};
}

void printProblem(const std::string& place, const Problem& problem) {
  printLine(stderr, "{}: {}: {}", place, nameOf(problem.severity), problem.message);
}

void tellIfLeftOver(const std::string& path) {
  if (pathExists(path)) printLine(stderr, "{}: note: this, and any after it, are from an earlier run.", path);
}

ExitStatus refuse(const Error& error) {
  printErrors({error});
  return kBadInput;
}

void printErrors(const std::vector<Error>& errors) {
  for (const Error& error : errors) printLineOf(stderr, error.describe());
}

ExitStatus exitStatus(Grade worst, const std::vector<Error>& errors) {
  if (!errors.empty()) return kBadInput;
  if (worst == Grade::Fail) return kLevelFails;
  return worst == Grade::Unknown ? kOnlyUnknowns : kAllWell;
}

}  // namespace parsmith::cli
