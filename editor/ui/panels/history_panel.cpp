#include <fmt/core.h>

#include "editor/ui/kit/cards.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {

// The newest step comes first, so that it is in sight without scrolling.
void historyPanel(const Context& context) {
  const editor::FileDocument& file = context.tab.document().file();
  const int done = file.stepsDone();
  nextRow(px(2));
  for (int step = done + file.stepsUndone(); step >= 0; --step) {
    const Box box = nextRow(px(24), px(2));
    if (!isVisible(box)) continue;
    const std::string name = step == 0 ? "As it was opened" : file.step(step - done).name;
    const Touch state = touch(fmt::format("history:{}", step), box, name);
    drawCard(box, state, step == done, colour::kPanel);
    Box row = padded(box, px(8));
    if (step > done) drawText(cutRight(row, px(50)), "undone", {colour::kFaint, Font::Small, Align::Right});
    drawText(row, name, {step > done ? colour::kMuted : colour::kText});
    if (state.hovered) frame().status = "Click to go back or forward to just after this step.";
    if (state.clicked)
      context.commands.later(
          [&saver = context.workspace.saver(), &tab = context.tab, step] { saver.goToStep(tab, step); });
  }
}

}  // namespace parsmith::ui
