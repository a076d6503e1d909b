#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/judge.hpp"
#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/misspelt_keys.hpp"
#include "editor/ui/game/game_panels.hpp"

namespace parsmith::ui {
namespace {

// A card for each would bury the warnings that matter more.
void gatherIdle(const std::vector<Problem>& idle, const Problem& sort, std::vector<Problem>& problems) {
  const auto isOfSort = [&](const Problem& problem) {
    return problem.code == sort.code && problem.severity == sort.severity;
  };
  const auto count = std::ranges::count_if(idle, isOfSort);
  const auto first = std::ranges::find_if(problems, isOfSort);
  if (count < 3 || first == problems.end()) return;
  first->message =
      fmt::format("{} {} are idle: par is the same without any one of them.", count, sort.message);
  first->spots.clear();
  for (const Problem& part : idle) {
    if (isOfSort(part)) append(first->spots, part.spots);
  }
  problems.erase(std::remove_if(first + 1, problems.end(), isOfSort), problems.end());
}

std::vector<Problem> problemsToShow(const editor::Tab& tab) {
  const editor::ReportPtr& report = tab.lastGraded();
  if (!report) return {};
  auto problems = problemsOf(*report, tab.level().par);
  gatherIdle(report->idleParts, {"idle", Severity::Warning, "pieces or tiles"}, problems);
  gatherIdle(report->idleWalls, {"idle-wall", Severity::Note, "walls"}, problems);
  const auto slips = misspeltKeys(tab.level());
  problems.insert(problems.begin(), slips.begin(), slips.end());
  return problems;
}

void drawSeverity(Box box, Severity severity) {
  switch (severity) {
    case Severity::Error: drawWrapped(box, icon::kError, {colour::kBad}); break;
    case Severity::Warning: drawWrapped(box, icon::kWarning, {colour::kWarning}); break;
    case Severity::Note: drawWrapped(box, icon::kInfo, {colour::kMuted}); break;
  }
}

void problemRow(editor::Tab& tab, const Problem& problem, int index) {
  const bool showable = problem.witness || !problem.spots.empty();
  const std::string action = problem.witness ? withIcon(icon::kPlay, "Watch") : "Show";
  const float actionWidth = showable ? measure(action, Font::Small).x + px(8) : 0;
  const float textWidth = rowSpace().size().x - px(16) - px(23) - actionWidth;
  Box box = nextRow(std::max(px(16), measure(problem.message, Font::Small, textWidth).y) + px(16), px(5));
  const Touch state = touch("warning:" + std::to_string(index), box, problem.message, showable);
  const bool shown = showable && !problem.witness && tab.spots() == problem.spots;
  drawCard(box, showable ? state : Touch{}, shown);
  box = box.inset(px(8));
  drawSeverity(cutLeft(box, px(23)), problem.severity);
  if (showable) drawText(cutRight(box, actionWidth), action, {colour::kAccent, Font::Small, Align::Right});
  drawWrapped(box.movedBy({0, px(1)}), problem.message, {colour::kText, Font::Small});
  if (state.clicked && shown) {
    tab.backToEditing();
  } else if (state.clicked) {
    tab.show(problem);
  }
}

// One click that finds the best repair and applies it, and one that shows the choice.
void repairRow(const Context& context, const Report& report) {
  const bool bypassed = report.anyIntent(IntentStatus::Bypassed);
  const bool broken = report.verdict() == Verdict::Unsolvable || report.verdict() == Verdict::Invalid;
  const bool cluttered = !report.idleWalls.empty() ||
                         std::ranges::count(report.idleParts, Severity::Warning, &Problem::severity) > 0;
  if (!bypassed && !broken && !cluttered) return;
  const Goal otherwise = broken ? Goal::Solvable : Goal::Simpler;
  const Goal goal = bypassed ? Goal::Force : otherwise;
  Box row = nextRow(px(26), px(5));
  const bool searching = context.tab.repairs().running();
  if (button("choose-repair", cutRight(row, buttonWidth("Choose…") - px(isNarrow() ? 14 : 0), px(5)),
             {"Choose…", Look::Plain, true, "See the ways to do it, and pick one."})) {
    const auto known = context.tab.repairs().adviceFor(context.tab.level());
    if (!known || known->goal != goal || searching)
      context.workspace.grading().findRepairs(context.tab, goal);
    context.commands.runLater("show-repairs");
  }
  if (searching) {
    if (button("quick-repair-cancel", row, {"Searching… Cancel"})) context.tab.repairs().cancel();
  } else if (button("quick-repair", row,
                    {withIcon(icon::kWand, labelOf(goal)),
                     goal == Goal::Simpler ? Look::Plain : Look::Primary, true,
                     goal == Goal::Simpler
                         ? "Take away all that is idle, and keep par and the intent. You can undo it."
                         : "Apply the smallest proven repair that can be found. You can undo it."})) {
    context.workspace.grading().findRepairs(context.tab, goal, true);
  }
}

}  // namespace

int warningCount(const editor::Tab& tab) {
  return static_cast<int>(std::ranges::count_if(
      problemsToShow(tab), [](const Problem& problem) { return problem.severity != Severity::Note; }));
}

void warningsPanel(const Context& context) {
  const Report* report = context.tab.report();
  const auto problems = problemsToShow(context.tab);
  const Greyed greyed(report == nullptr);
  if (problems.empty() && report != nullptr && report->finished) {
    emptyState(icon::kGood,
               report->cutShort() ? "No warnings, from the searches that finished."
                                  : "Every check is done, and none has a warning.",
               colour::kGood);
  } else if (problems.empty() && !context.tab.isBroken()) {
    emptyState(icon::kWaiting, "Looking for shortcuts and idle pieces…");
  }
  nextRow(px(4));
  if (const GameSource* game = context.tab.game(); game != nullptr && !game->notes().empty()) {
    const std::string label =
        withIcon(icon::kCode, "The game's text has " + counted(sizeOf(game->notes()), "problem"));
    if (button("source-problems", nextRow(px(26), px(5)), {label}))
      showSource(context, game->notes().front().line);
  }
  // The button goes under the first problem that it is for.
  const auto idle =
      std::ranges::find_if(problems, [](const Problem& problem) { return problem.code.starts_with("idle"); });
  const bool isSound = report != nullptr && report->par() && !report->anyIntent(IntentStatus::Bypassed);
  for (int i = 0; i < sizeOf(problems); ++i) {
    problemRow(context.tab, problems[i], i);
    if (i == (isSound ? idle - problems.begin() : 0) && report != nullptr && context.tab.play() == nullptr)
      repairRow(context, *report);
  }
}

}  // namespace parsmith::ui
