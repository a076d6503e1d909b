#include "editor/pack/pack_entries.hpp"

#include <algorithm>
#include <set>

#include "core/analysis/analyse.hpp"
#include "core/formats/pack_file.hpp"
#include "core/formats/pack_levels.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "editor/grading/grader.hpp"

namespace parsmith::editor {
namespace {

EntryCheck checkEntry(const Source& source, const Result<std::size_t>& place, Limits limits,
                      const std::string& curve, Control& control) {
  if (!place) return {Grade::Fail, std::nullopt, "Unreadable", place.error().describe()};
  const BoardLine& board = source.boards[*place];
  const Grading grading =
      gradeBoard(board, {Thoroughness::Intent, limits, Comparison::CopiesAndDifficulty, curve}, &control);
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

const Scene& PackEntry::thumbnail(bool forPlayers) const {
  if (std::exchange(pictureIsForPlayers, forPlayers) != forPlayers || !picture) {
    const Kind& kind = *level()->kind;
    picture = kind.thumbnail(forPlayers && !anyError(kind.validate(*level())) ? kind.forPlayers(*level())
                                                                              : *level());
  }
  return *picture;
}

const Level* PackEntry::level() const { return board ? &source()->boards[*board].level : nullptr; }

void PackEntries::want(const Names& entries) {
  wanted_ = entries;
  auto known = std::exchange(files_, {});
  // A game is read once, however many of its levels are listed.
  std::map<std::string, WatchedPtr> byPath;
  for (const auto& [entry, file] : known) byPath[file.watched->path] = file.watched;
  for (const std::string& entry : entries) {
    files_.insert(known.extract(entry));
    WatchedPtr& watched = files_[entry].watched;
    if (watched) continue;
    const std::string path = pathOfEntry(packPath_, entry);
    if (!byPath[path]) byPath[path] = services_->files.watch({path});
    watched = byPath[path];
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
    if (file.version)
      file.board = boardOfEntry(file.version->source, levelOfEntry(packPath_, entry), packPath_);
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

void PackEntries::rateBy(const std::string& curve) {
  if (std::exchange(curve_, curve) == curve) return;
  for (auto& [entry, file] : files_) file.check.reset();
  restart();
}

void PackEntries::restart() {
  std::vector<Checked> due;
  std::set<std::string_view> listed;
  for (const std::string& entry : wanted_) {
    const PackEntry& file = files_.at(entry);
    if (file.version && !file.check && listed.insert(entry).second)
      due.push_back({entry, file.version, file.board});
  }
  feed_ = Feed<Checked>::ofEach(services_->scheduler, Priority::Background, std::move(due),
                                [limits = limits_, curve = curve_](Checked checked, Control& control) {
                                  checked.check = checkEntry(checked.version->source, checked.board, limits,
                                                             curve, control);
                                  return checked;
                                });
}

}  // namespace parsmith::editor
