#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/board_marks.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;

void goalButtons(const Context& context, const Advice* advice) {
  const Report* report = context.tab.report();
  const bool solvable = report != nullptr && report->par();
  const bool broken = report != nullptr &&
                      (report->verdict() == Verdict::Unsolvable || report->verdict() == Verdict::Invalid);
  const bool bypassed = report != nullptr && report->anyIntent(IntentStatus::Bypassed);
  const float half = std::floor((rowSpace().size().x - px(5)) / 2);
  const bool oneToARow = half < measure("Close the shortcut").x + px(8);
  Box row;
  const auto offer = [&](const char* id, Goal goal, bool enabled, const char* tip) {
    if (row.size().x < half) row = nextRow(px(26), px(5));
    const Box box = cutLeft(row, oneToARow ? row.size().x : half, px(5));
    if (button(id, box, {labelOf(goal), Look::Plain, enabled, advice == nullptr || !enabled ? tip : ""}))
      context.workspace.grading().findRepairs(context.tab, goal);
    if (advice != nullptr && advice->goal == goal) outline(box, colour::kAccent, px(6));
  };
  offer("goal:force", Goal::Force, bypassed,
        "For a level whose intent is bypassed: small edits after which it is forced.");
  offer("goal:solvable", Goal::Solvable, broken,
        "For a level that cannot be won: small edits after which it can.");
  offer("goal:harder", Goal::Harder, solvable, "Single edits that raise the difficulty, and open no bypass.");
  offer("goal:easier", Goal::Easier, solvable, "Single edits that lower the difficulty, and open no bypass.");
  offer("goal:simpler", Goal::Simpler, solvable,
        "Takes away idle pieces, tiles and walls. Par and the intent stay.");
}

void lockRow(Tab& tab) {
  if (!tab.kind().schema().lockLayer.empty()) return;
  Box row = nextRow(px(26), px(4));
  const Button lock{withIcon(icon::kLock, "Lock an area"), Look::Quiet, tab.tool() != editor::kLockTool,
                    "Mark the parts of the board that repairs must leave alone."};
  if (button("lock-cells", cutLeft(row, buttonWidth(lock.label), px(6)), lock))
    tab.pickTool(editor::kLockTool);
  drawText(row, "Repairs leave it alone.", smallPrint());
}

void statusRow(const Context& context, const Advice& advice) {
  editor::RepairRunner& repairs = context.tab.repairs();
  if (repairs.running()) {
    Box row = nextRow(px(26), px(5));
    if (button("repairs-cancel", cutRight(row, buttonWidth("Cancel"), px(8)),
               {"Cancel", Look::Plain, true, "Stop, and keep what has been found."}))
      repairs.cancel();
    drawText(row, fmt::format("Searching: {} tried…", counted(advice.tried, "edit")), smallPrint());
    return;
  }
  mark("repairs-summary",
       paragraph(advice.summary(), {advice.repairs.empty() ? colour::kWarning : colour::kMuted, Font::Small},
                 px(6)),
       advice.summary());
  if (advice.cutShort && advice.repairs.empty() &&
      button("repairs-longer", nextRow(px(26), px(5)), {"Try longer"}))
    repairs.start(context.workspace.scheduler(), context.tab.level(), advice.goal,
                  editor::longerThan(repairs.limits()));
}

void repairCard(const Context& context, const Advice& advice, int index) {
  const Repair& repair = advice.repairs[index];
  const std::string words = repair.describe();
  const float side = px(62);
  const std::string outcome = advice.outcomeOf(context.tab.kind().schema(), repair);
  const float width = rowSpace().size().x - side - px(22);
  const float outcomeHeight = measure(outcome, Font::Small, width - px(40)).y;
  Box box =
      nextRow(std::max(side, outcomeHeight + measure(words, Font::Small, width).y + px(8)) + px(12), px(5));
  if (!isVisible(box)) return;
  const Touch state = touch(fmt::format("repair:{}", index), box, words);
  drawCard(box, state, false);
  box = box.inset(px(6));
  Scene picture = context.tab.kind().thumbnail(repair.level);
  append(picture.shapes, changeMarks(repair.spots));
  Box column = cutLeft(box, side, px(10));
  drawScene(picture, cutTop(column, side));
  cutTop(box, px(3));
  Box top = cutTop(box, outcomeHeight, px(5));
  drawText(cutRight(top, px(40)), "Apply", {colour::kAccent, Font::Small, Align::Right});
  drawWrapped(top, outcome, {colour::kText, Font::Small});
  drawWrapped(box, words, smallPrint());
  if (state.hovered) {
    context.tab.glanceAt({.shapes = changeMarks(repair.spots), .level = repair.level});
    frame().status = "The board shows it as it would be. Click to apply it, as one undo step.";
  }
  if (state.clicked)
    context.commands.later([&workspace = context.workspace, &tab = context.tab, repair] {
      workspace.grading().applyRepair(tab, repair);
    });
}

}  // namespace

const char* labelOf(Goal goal) {
  return std::array{"Close the shortcut", "Make it solvable", "Make it harder", "Make it easier",
                    "Simplify"}[static_cast<int>(goal)];
}

void repairsPanel(const Context& context) {
  Tab& tab = context.tab;
  const Greyed greyed(tab.play() != nullptr);
  // Held here, since a button may start a new search.
  const auto advice = tab.repairs().adviceFor(tab.level());
  nextRow(px(4));
  goalButtons(context, advice.get());
  if (advice) {
    statusRow(context, *advice);
    for (int i = 0; i < sizeOf(advice->repairs); ++i) repairCard(context, *advice, i);
  } else {
    paragraph("Each repair is proven by the solver. Point at one to see it on the board.", smallPrint(),
              px(6));
  }
  lockRow(tab);
}

}  // namespace parsmith::ui
