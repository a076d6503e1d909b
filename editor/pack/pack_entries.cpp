#include "editor/pack/pack_entries.hpp"

#include <algorithm>
#include <set>

#include "core/analysis/analyse.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/registry.hpp"
#include "editor/grading/grader.hpp"

namespace parsmith::editor {
namespace {

EntryCheck checkEntry(const Source& source, Limits limits, Control& control) {
  if (source.boards.empty())
    return {Grade::Fail, std::nullopt, "Unreadable", source.errors.front().describe()};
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

PackEntries::PackEntries(Scheduler& scheduler, std::string packPath, Limits limits)
    : scheduler_(&scheduler), packPath_(std::move(packPath)), limits_(limits) {}

void PackEntries::want(const Names& entries) {
  wanted_ = entries;
  bool due = false;
  for (const std::string& entry : entries) due = !files_[entry].check || due;
  if (due) restart();
}

bool PackEntries::followFiles() {
  bool changed = false;
  for (auto& [entry, file] : files_) {
    if (!file.source || stampOf(file.source->path) == file.stamp) continue;
    file = {};
    changed = true;
  }
  if (changed) restart();
  return changed;
}

bool PackEntries::update() {
  auto arrived = feed_.take();
  for (News& news : arrived) {
    PackEntry& file = files_[news.entry];
    if (file.source == news.file.source) news.file.picture = std::move(file.picture);
    file = std::move(news.file);
  }
  return !arrived.empty();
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
  std::vector<News> due;
  std::set<std::string> listed;
  for (const std::string& entry : wanted_) {
    const PackEntry& file = files_[entry];
    if (!file.check && listed.insert(entry).second) due.push_back({entry, {file.stamp, file.source}});
  }
  feed_ = Feed<News>::ofEach(*scheduler_, Priority::Background, due,
                             [packPath = packPath_, limits = limits_](News news, Control& control) {
                               if (!news.file.source) {
                                 news.file.stamp = stampOf(pathOfEntry(packPath, news.entry));
                                 news.file.source =
                                     std::make_shared<const Source>(readEntry(packPath, news.entry));
                               }
                               news.file.check = checkEntry(*news.file.source, limits, control);
                               return news;
                             });
}

}  // namespace parsmith::editor
