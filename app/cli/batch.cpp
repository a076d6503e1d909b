#include "app/cli/batch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/progress_bar.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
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
  if (!options.promises) packs_.clear();
  for (const Source& source : sources_) append(errors_, source.errors);
  levels_.resize(chosen_.size());
  for (const auto& [place, index] : chosen_)
    levels_[index] = {{}, &sources_[place.source], &sources_[place.source].boards[*place.board]};
  std::vector<const Pack*> inPack(levels_.size());
  for (const GradedPack& pack : packs_) {
    for (const LevelPlace& place : pack.places) {
      if (place.board) inPack[chosen_.at(place)] = &pack.pack;
    }
  }
  Scheduler scheduler = options.effort.scheduler();
  ProgressBar bar(levels_.size());
  const auto grade = [&](std::size_t index) {
    GradedLevel& graded = levels_[index];
    const Pack* pack = inPack[index];
    Control control{.memory = scheduler.memory(), .helpers = scheduler.helpers()};
    static_cast<Grading&>(graded) =
        gradeBoard(*graded.board,
                   {options.thoroughness, options.effort.limits,
                    pack != nullptr ? Comparison::CopiesAndDifficulty : Comparison::None,
                    pack != nullptr ? pack->risesBy : ""},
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

void Batch::choose(const LevelPlace& place) {
  if (place.board) chosen_.try_emplace(place, chosen_.size());
}

void Batch::add(Source source, const std::map<std::string, std::size_t>& known) {
  std::vector<LevelPlace> places;
  if (source.pack) places = readPackLevels(inputs_->reader, source.path, *source.pack, sources_, known);
  for (std::size_t board = 0; board < source.boards.size(); ++board)
    places.push_back({sources_.size(), board});
  if (const auto wanted = inputs_->level; wanted && (!places.empty() || source.errors.empty())) {
    if (*wanted <= sizeOf(places)) choose(places[*wanted - 1]);
    if (*wanted > sizeOf(places)) source.errors.push_back(noSuchLevel(source.path, places.size(), *wanted));
    // One level of a pack cannot keep its promises.
    source.pack.reset();
  } else {
    for (const LevelPlace& place : places) choose(place);
  }
  if (!source.pack) {
    sources_.push_back(std::move(source));
    return;
  }
  GradedPack& graded = packs_.emplace_back(source.path, std::move(*source.pack), std::move(places));
  for (const Problem& remark : source.remarks)
    graded.problems.push_back({remark.code, remark.severity, remark.message});
}

void Batch::checkPromises(const BatchOptions& options) {
  for (GradedPack& graded : packs_) {
    std::vector<LevelFacts> entries;
    for (const std::string& entry : graded.pack.entries()) {
      const LevelPlace& place = graded.places[entries.size()];
      entries.push_back(place.board ? levels_[chosen_.at(place)].facts : LevelFacts());
      entries.back().label = entry;
      if (!place.board || entries.back().curve == graded.pack.risesBy || !entries.back().signature) continue;
      // Another pack lists it too, and rises by something else.
      const GradedLevel& shared = levels_[chosen_.at(place)];
      Budget budget(options.effort.limits);
      entries.back().rateAfresh(shared.level(), shared.report, graded.pack.risesBy, budget);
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

Result<const BoardLine*> Inputs::oneLevelOf(const Source& source, std::string_view command) const {
  if (source.boards.empty() && !source.errors.empty()) return fail(source.errors.front());
  if (source.pack)
    return failIn(source.path, {fmt::format("It is a pack, and {} takes one level.", command)});
  if (!level && source.boards.size() != 1)
    return failIn(source.path, {fmt::format("It holds {}, and {} takes one. Pick it with --level.",
                                            counted(sizeOf(source.boards), "level"), command)});
  return source.boardNumbered(level.value_or(1)).map([&](std::size_t board) {
    return &source.boards[board];
  });
}

void printWarnings(const Source& source) {
  for (Error warning : source.warnings) {
    warning.message.insert(0, "warning: ");
    printErrors({warning});
  }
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
