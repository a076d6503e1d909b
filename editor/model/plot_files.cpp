#include "editor/model/plot_files.hpp"

#include <algorithm>
#include <set>

#include "core/analysis/analyse.hpp"
#include "core/jobs/parallel.hpp"
#include "core/kinds/registry.hpp"
#include "editor/model/grader.hpp"

namespace parsmith::editor {
namespace {

PlotCheck checkPlot(const Source& source, Limits limits, Control& control) {
  if (source.boards.empty())
    return {Grade::Fail, std::nullopt, "Unreadable", source.errors.front().describe()};
  const Level& level = source.boards.front().level;
  const Kind& kind = kindOf(level);
  const Report report = analyse(kind, level, Thoroughness::Intent, Budget(limits, &control));
  PlotCheck check{gradeOf(report, level.par), report.par(), std::string(flawOf(report, level.par))};
  if (check.grade != Grade::Pass)
    check.message = problemsOf(kind.schema(), report, level.par).front().message;
  if (const IntentRow* doubt = report.doubtOnPar())
    check.parDoubt =
        doubt->bypass() != nullptr ? "from an unintended solution" : "perhaps from an unintended solution";
  check.facts = factsOf(kind, level, report, Budget(limits, &control));
  return check;
}

}  // namespace

const Scene& PlotFile::thumbnail() const {
  if (!picture) picture = kindOf(*level()).thumbnail(*level());
  return *picture;
}

PlotFiles::PlotFiles(JobRunner& runner, std::string packPath, Limits limits)
    : runner_(&runner), packPath_(std::move(packPath)), limits_(limits) {}

void PlotFiles::want(const Names& plots) {
  wanted_ = plots;
  bool due = false;
  for (const std::string& plot : plots) due = !files_[plot].check || due;
  if (due) restart();
}

bool PlotFiles::followFiles() {
  bool changed = false;
  for (auto& [plot, file] : files_) {
    if (!file.source || stampOf(file.source->path) == file.stamp) continue;
    file = {};
    changed = true;
  }
  if (changed) restart();
  return changed;
}

bool PlotFiles::update() {
  auto arrived = feed_.take();
  for (News& news : arrived) {
    PlotFile& file = files_[news.plot];
    if (file.source == news.file.source) news.file.picture = std::move(file.picture);
    file = std::move(news.file);
  }
  return !arrived.empty();
}

void PlotFiles::tryLonger() {
  limits_ = longerThan(limits_);
  for (auto& [plot, file] : files_) {
    if (file.check && (file.check->grade == Grade::Unknown || file.check->facts.unsettled))
      file.check.reset();
  }
  restart();
}

void PlotFiles::restart() {
  std::vector<News> due;
  std::set<std::string> listed;
  for (const std::string& plot : wanted_) {
    const PlotFile& file = files_[plot];
    if (!file.check && listed.insert(plot).second) due.push_back({plot, {file.stamp, file.source}});
  }
  feed_ =
      Feed<News>(*runner_, [due, packPath = packPath_, limits = limits_](Control& control, const auto& emit) {
        std::vector<News> work = due;
        // All are read before any is solved, so that the pictures come at once.
        for (News& news : work) {
          if (news.file.source || control.stop) continue;
          news.file.stamp = stampOf(pathOfPlot(packPath, news.plot));
          news.file.source = std::make_shared<const Source>(readPlot(packPath, news.plot));
          emit(news);
        }
        forEachIndex(work.size(), backgroundThreadCount(limits.bytes), [&](std::size_t index) {
          if (control.stop) return;
          work[index].file.check = checkPlot(*work[index].file.source, limits, control);
          emit(std::move(work[index]));
        });
      });
}

}  // namespace parsmith::editor
