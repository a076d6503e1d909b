#include "app/cli/diff.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/json_report.hpp"
#include "app/cli/progress_bar.hpp"
#include "core/analysis/analyse.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

// The levels of a game, a pack or any other file, in order.
struct Version {
  Version(const Inputs& inputs, const std::string& path) : sources{inputs.read(path)} {
    std::vector<LevelPlace> places;
    places.reserve(sources.front().boards.size());
    for (std::size_t board = 0; board < sources.front().boards.size(); ++board) places.push_back({0, board});
    if (auto pack = sources.front().pack) places = readPackLevels(inputs.reader, path, *pack, sources);
    for (const auto& [source, board] : places) {
      boards.push_back(board ? &sources[source].boards[*board] : nullptr);
      levels.push_back(board ? &boards.back()->level : nullptr);
    }
    for (const Source& source : sources) append(errors, source.errors);
  }

  // An error that leaves every level readable does not stand in the way.
  bool isWhole() const {
    return errors.empty() || (!boards.empty() && !contains(boards, nullptr) && sources.front().language);
  }

  std::vector<Source> sources;
  std::vector<const BoardLine*> boards;
  std::vector<const Level*> levels;
  std::vector<Error> errors;
};

void compare(LevelDiff& diff, const Version& before, const Version& after, const Effort& effort,
             Control& control) {
  const auto needsOf = [&](const BoardLine* board) {
    return findNeeds(board->level, faultsOf(*board), Budget(effort.limits, &control));
  };
  if (diff.after < 0) {
    diff.change = {.clauses = {"removed"}, .proven = true};
    return;
  }
  const BoardLine* is = after.boards[diff.after];
  if (diff.before < 0) {
    diff.is = analyse(is->level, faultsOf(*is), Thoroughness::Par, Budget(effort.limits, &control));
    const auto par = diff.is->par();
    diff.change = {
        .clauses = {"added", par ? fmt::format("par {}", *par) : std::string(nameOf(diff.is->verdict()))},
        .proven = true};
    return;
  }
  const BoardLine* was = before.boards[diff.before];
  if (isSamePuzzle(was->level, is->level) && anyError(was->remarks) == anyError(is->remarks)) return;
  Needs old = needsOf(was);
  Needs fresh = needsOf(is);
  diff.change = changeBetween(old, fresh);
  if (was->level.layers != is->level.layers || was->level.fields != is->level.fields) {
    if (diff.change.clauses.empty() && fresh.report.par())
      diff.change.clauses = {fmt::format("par still {}", *fresh.report.par())};
    diff.change.clauses.insert(diff.change.clauses.begin(), "redrawn");
    diff.change.proven = true;
  }
  diff.was = std::move(old.report);
  diff.is = std::move(fresh.report);
}

// In the new version's order, and then those that are gone.
std::vector<LevelDiff> diffsBetween(const Version& before, const Version& after, const Effort& effort) {
  const std::vector<int> matches = matchLevels(before.levels, after.levels);
  std::vector<LevelDiff> diffs;
  std::vector<bool> kept(before.levels.size());
  for (int i = 0; i < sizeOf(matches); ++i) {
    diffs.push_back({matches[i], i, after.levels[i]->name});
    if (matches[i] >= 0) kept[matches[i]] = true;
  }
  for (int i = 0; i < sizeOf(kept); ++i) {
    if (!kept[i]) diffs.push_back({i, -1, before.levels[i]->name});
  }
  Scheduler scheduler = effort.scheduler();
  ProgressBar bar(diffs.size());
  const auto work = [&](std::size_t index) {
    Control control{.memory = scheduler.memory(), .helpers = scheduler.helpers()};
    compare(diffs[index], before, after, effort, control);
  };
  scheduler.forEach(diffs.size(), work, [&](std::size_t done) { bar.show(done); });
  const std::vector<bool> moved = movedLevels(matches);
  for (int i = 0; i < sizeOf(moved); ++i) {
    if (!moved[i]) continue;
    diffs[i].change.clauses.push_back(fmt::format("moved from {}", matches[i] + 1));
    diffs[i].change.proven = true;
  }
  std::erase_if(diffs, [](const LevelDiff& diff) { return diff.change.clauses.empty(); });
  return diffs;
}

void printDiffs(const std::vector<LevelDiff>& diffs, int levels) {
  for (const LevelDiff& diff : diffs) printLineOf(stdout, diff.describe());
  const auto touched = std::ranges::count_if(diffs, [](const LevelDiff& diff) { return diff.after >= 0; });
  const auto broken = std::ranges::count_if(diffs, [](const LevelDiff& diff) { return diff.change.breaks; });
  if (diffs.empty()) return printLine(stdout, "No change in {}.", counted(levels, "level"));
  printLineOf(stdout, "");
  printLine(stdout, "{} of {} as before{}.", levels - touched, counted(levels, "level"),
            broken > 0 ? fmt::format(", {} broken", broken) : "");
}

}  // namespace

std::string LevelDiff::describe() const {
  return fmt::format("{}{}: {}", levelLabel(after >= 0 ? after : before, name),
                     after >= 0 ? "" : " of the old version", joined(change.clauses, ", "));
}

ExitStatus diff(const Inputs& inputs, const DiffOptions& options, const Effort& effort) {
  if (options.before == "-" && options.after == "-")
    return refuse({"Only one version can be standard input.", "-"});
  const Version before(inputs, options.before);
  const Version after(inputs, options.after);
  std::vector<Error> errors = before.errors;
  append(errors, after.errors);
  const bool comparable = before.isWhole() && after.isWhole();
  const std::vector<LevelDiff> diffs =
      comparable ? diffsBetween(before, after, effort) : std::vector<LevelDiff>();
  if (options.asJson) printJson(diffs, errors);
  if (!options.asJson && comparable) printDiffs(diffs, sizeOf(after.levels));
  printErrors(errors);
  if (!errors.empty()) return kBadInput;
  if (std::ranges::any_of(diffs, [](const LevelDiff& one) { return one.change.proven; })) return kLevelFails;
  return diffs.empty() ? kAllWell : kOnlyUnknowns;
}

}  // namespace parsmith::cli
