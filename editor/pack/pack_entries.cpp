#include "editor/pack/pack_entries.hpp"

#include <algorithm>
#include <set>

#include "core/analysis/analyse.hpp"
#include "core/formats/pack_file.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "editor/grading/grader.hpp"

namespace parsmith::editor {
namespace {

EntryCheck checkEntry(const Source& source, const std::string& packPath, Limits limits, Control& control) {
  if (const auto errors = errorsAsEntry(source, packPath); !errors.empty())
    return {Grade::Fail, std::nullopt, "Unreadable", errors.front().describe()};
  const BoardLine& board = source.boards.front();
  const Grading grading =
      gradeBoard(board, {Thoroughness::Intent, limits, Comparison::CopiesAndDifficulty}, &control);
  const Report& report = grading.report;
  EntryCheck check{grading.grade, report.par(), std::string(flawOf(report, board.level.par))};
  if (check.grade != Grade::Pass) check.message = grading.problems.front().message;
  if (const IntentRow* doubt = report.doubtOnPar())
    check.parDoubt =
        doubt->bypass() != nullptr ? "from an unintended solution" : "perhaps from an unintended solution";
  check.facts = grading.facts;
  return check;
}

}  // namespace

const Scene& PackEntry::thumbnail() const {
  if (!picture) picture = level()->kind->thumbnail(*level());
  return *picture;
}

const Level* PackEntry::level() const {
  const Source* read = source();
  return read != nullptr && read->isLevelFile() && read->errors.empty() ? &read->boards.front().level
                                                                        : nullptr;
}

void PackEntries::want(const Names& entries) {
  wanted_ = entries;
  auto known = std::exchange(files_, {});
  for (const std::string& entry : entries) {
    files_.insert(known.extract(entry));
    WatchedPtr& watched = files_[entry].watched;
    if (watched) continue;
    watched = services_->files.watch({pathOfEntry(packPath_, entry)});
    ++unread_;
  }
}

bool PackEntries::update() {
  bool changed = false;
  unread_ = 0;
  for (auto& [entry, file] : files_) {
    unread_ += file.watched->version ? 0 : 1;
    if (file.version == file.watched->version) continue;
    file = {file.watched, file.watched->version};
    changed = reread_ = due_ = true;
  }
  for (Checked& checked : feed_.take()) {
    const auto file = files_.find(checked.entry);
    if (file == files_.end() || file->second.version != checked.version) continue;
    file->second.check = std::move(checked.check);
    changed = true;
  }
  // All are read before any is solved, so that the pictures come at once.
  if (unread_ == 0 && std::exchange(due_, false)) restart();
  return changed;
}

void PackEntries::lookNow() {
  for (auto& [entry, file] : files_) {
    if (file.version && stampOf(file.watched->path) != file.version->stamp) file.watched->version.reset();
  }
  services_->files.suspect();
}

void PackEntries::tryLonger() {
  limits_ = longerThan(limits_);
  for (auto& [entry, file] : files_) {
    if (file.check && (file.check->grade == Grade::Unknown || file.check->facts.unsettled))
      file.check.reset();
  }
  restart();
}

void PackEntries::restart() {
  std::vector<Checked> due;
  std::set<std::string_view> listed;
  for (const std::string& entry : wanted_) {
    const PackEntry& file = files_.at(entry);
    if (file.version && !file.check && listed.insert(entry).second) due.push_back({entry, file.version});
  }
  feed_ = Feed<Checked>::ofEach(services_->scheduler, Priority::Background, std::move(due),
                                [packPath = packPath_, limits = limits_](Checked checked, Control& control) {
                                  checked.check =
                                      checkEntry(checked.version->source, packPath, limits, control);
                                  return checked;
                                });
}

}  // namespace parsmith::editor
