#include <cmath>

#include "core/kind/kind.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

void dialRow(editor::HelperRunner& bench, const Dial& dial) {
  Box row = nextRow(px(20), px(1));
  int& value = bench.dial(dial);
  drawText(cutLeft(row, px(64)), dial.label, smallPrint());
  const Box figure = cutRight(row, px(26));
  slider("dial:" + dial.id, row, value, dial.least, dial.most);
  drawText(figure, std::to_string(value), {colour::kText, Font::Small, Align::Right});
}

void helperButton(const Context& context, const Helper& helper, std::string_view id, Box box) {
  editor::HelperRunner& bench = context.tab.helpers();
  const bool running = bench.running() == &helper;
  if (!button(id, box,
              {running ? "Cancel" : helper.label, Look::Plain, running || bench.running() == nullptr,
               helper.help}))
    return;
  if (running) {
    bench.cancel();
  } else {
    context.tab.startHelper(context.workspace.scheduler(), helper);
  }
}

}  // namespace

void helpersPanel(const Context& context) {
  editor::HelperRunner& bench = context.tab.helpers();
  const Greyed greyed(context.tab.play() != nullptr);
  const float gap = px(5);
  const float half = std::floor((rowSpace().size().x - gap) / 2);
  nextRow(px(4));
  // Buttons go two to a row, and a helper's dials above the row that it starts.
  Box row;
  for (const Helper& helper : context.tab.kind().schema().helpers) {
    for (const Dial& dial : helper.dials) dialRow(bench, dial);
    if (!helper.dials.empty()) nextRow(px(2));
    if (row.size().x < half || !helper.dials.empty()) row = nextRow(px(26), gap);
    helperButton(context, helper, "helper:" + helper.id, cutLeft(row, half, gap));
  }
  if (row.size().x < half) row = nextRow(px(26), gap);
  const Box caption = cutLeft(row, px(34));
  drawText(caption, "Seed", smallPrint());
  if (touch("seed-caption", caption).hovered)
    tooltip(
        "The same seed and dials give the same result. This is the next one: it counts up with each roll.");
  stepper("seed", row, bench.seed(), 0, 1'000'000);
}

}  // namespace parsmith::ui
