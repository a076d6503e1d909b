#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {
namespace {

void changeRow(const Context& context, const editor::GameGrader::ChangedLevel& changed) {
  const Change& change = changed.change;
  const std::string text = fmt::format("Level {}: {}", changed.level + 1, joined(change.clauses, ", "));
  const std::string action =
      !change.witness ? "Show" : withIcon(icon::kPlay, change.witnessIsOld ? "As it was" : "Watch");
  const float actionWidth = measure(action, Font::Small).x + px(8);
  const float width = rowSpace().size().x - px(39) - actionWidth;
  Box box = nextRow(std::max(px(16), measure(text, Font::Small, width).y) + px(16), px(5));
  const Touch state = touch(fmt::format("change:{}", changed.level + 1), box, text);
  drawCard(box, state, changed.level + 1 == context.tab.document().ref().id);
  box = box.inset(px(8));
  drawWrapped(cutLeft(box, px(23)), change.breaks ? icon::kError : icon::kWarning,
              {change.breaks ? colour::kBad : colour::kWarning});
  drawText(cutRight(box, actionWidth), action, {colour::kAccent, Font::Small, Align::Right});
  drawWrapped(box.movedBy({0, px(1)}), text, {colour::kText, Font::Small});
  if (state.clicked) context.commands.later([&tab = context.tab, changed] { tab.watchChange(changed); });
}

std::string summaryOf(const editor::GameGrader& grader) {
  if (grader.waiting() > 0)
    return fmt::format("Grading again: {} to go…", counted(grader.waiting(), "level"));
  const int same = grader.compared() - sizeOf(grader.changes()) - grader.unsettled();
  Names parts;
  if (same > 0) parts.push_back(fmt::format("{} as before", counted(same, "level")));
  if (!grader.changes().empty()) parts.push_back(fmt::format("{} changed", grader.changes().size()));
  if (grader.unsettled() > 0) parts.push_back(fmt::format("{} unknown", grader.unsettled()));
  return joined(parts, ", ") + ".";
}

}  // namespace

int changeCount(const editor::Tab& tab) {
  return tab.gameReport() != nullptr ? sizeOf(tab.gameReport()->changes()) : 0;
}

void changesPanel(const Context& context) {
  const editor::GameGrader* grader = context.tab.gameReport();
  if (grader == nullptr || grader->compared() == 0)
    return emptyState(
        icon::kInfo,
        "Change a rule, and every level is graded again. What that does to each is listed here.");
  Box row = nextRow(px(26), px(4));
  if (button("forget-changes", cutRight(row, buttonWidth("Accept"), px(6)),
             {"Accept", Look::Plain, true,
              "Clear the list, and compare from now on with the rules as they are."}))
    context.commands.later([&tab = context.tab] { tab.gameGrader().forgetChanges(); });
  drawText(row, summaryOf(*grader), smallPrint());
  mark("changes", row, summaryOf(*grader));
  for (const editor::GameGrader::ChangedLevel& changed : grader->changes()) changeRow(context, changed);
}

}  // namespace parsmith::ui
