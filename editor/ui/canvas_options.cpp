#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/tabs/intent.hpp"
#include "editor/ui/canvas_bars.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/paint_modes.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;

void paintModeSwitch(Tab& tab, Box& row) {
  std::vector<Segment> segments;
  segments.reserve(kPaintModes.size());
  for (const PaintModeEntry& entry : kPaintModes) {
    segments.push_back({std::string("paint-mode:") + entry.id, entry.label, tab.paintMode() == entry.mode,
                        true, fmt::format("{}  (Shift+{})", entry.tip, entry.key)});
  }
  editor::Mirrors& mirrors = tab.mirrors();
  const std::array<Segment, 2> halves{{{"paint-mirror:across", "Mirror Left and Right", mirrors.leftRight,
                                        true, "Paint the left and right halves at once."},
                                       {"paint-mirror:down", "Mirror Top and Bottom", mirrors.upDown, true,
                                        "Paint the top and bottom halves at once."}}};
  const bool hasChips = row.size().x >= px(160);
  if (!hasChips) segments.insert(segments.end(), halves.begin(), halves.end());
  auto picked = row.size().x >= px(322) ? segmented(cutLeft(row, px(250), px(8)), segments)
                                        : dropDown("paint-modes", cutLeft(row, px(92), px(5)), segments);
  for (std::size_t i = 0; hasChips && i < halves.size(); ++i) {
    if (chip(halves.at(i).id, cutLeft(row, px(30), px(3)),
             {i == 0 ? icon::kMirrorAcross : icon::kMirrorDown, halves.at(i).selected, halves.at(i).tip}))
      picked = kPaintModes.size() + i;
  }
  if (!picked) return;
  if (*picked < kPaintModes.size()) return tab.setPaintMode(kPaintModes.at(*picked).mode);
  bool& mirror = picked == kPaintModes.size() ? mirrors.leftRight : mirrors.upDown;
  mirror = !mirror;
}

void variantSwitch(Tab& tab, const Brush& held, Box& row) {
  for (const Brush* brush : editor::variantsOf(tab.kind().schema(), held)) {
    const Box box = cutLeft(row, px(30), px(3)).inset(-px(1));
    const Touch state = touch("variant:" + brush->id, box, brush == &held ? "selected" : "");
    drawCard(box, state, brush == &held);
    drawScene(brush->picture, box.inset(px(3)));
    if (state.hovered)
      tooltip(brush->variant +
              (brush->shortcut != 0 ? std::string("  (") + brush->shortcut + " again for the next)" : ""));
    if (state.clicked) tab.pickTool(brush->id);
  }
  cutLeft(row, px(8));
}

void legendEntry(Box& row, const std::string& id, const std::string& text, Colour tint, bool dashed) {
  if (row.size().x < measure(text, Font::Small).x + px(24)) return;
  const Box words = cutRight(row, measure(text, Font::Small).x, px(5));
  drawText(words, text, {tint, Font::Small});
  mark(id, words, text);
  Box sample = middleBand(cutRight(row, px(18), px(10)), px(3));
  if (dashed) fill(cutLeft(sample, px(7), px(4)), tint, px(1));
  fill(sample, tint, px(1));
}

void legend(Tab& tab, const Report& report, Box& row) {
  if (tab.replay() != nullptr || editor::unintendedSolution(report) != nullptr) {
    legendEntry(row, "legend:bypass", "Shortcut", colour::kBad, false);
    if (tab.intended() != nullptr) legendEntry(row, "legend:intended", "Intended", colour::kGood, true);
  } else if (report.solution() != nullptr) {
    legendEntry(row, "legend:best", report.par() ? "A solution at par" : "The best so far", colour::kMuted,
                report.solution()->route.tints.empty());
  } else if (report.verdict() == Verdict::Unsolvable &&
             !std::get<Impossible>(*report.outcome).reached.empty()) {
    legendEntry(row, "legend:reached", "As far as it can get", colour::kWarning, false);
  }
}

void playthroughOptions(const Context& context, Box row) {
  editor::PackController& packs = context.workspace.packs();
  const bool won = context.tab.play() != nullptr && context.tab.play()->win() != nullptr;
  const bool isLast = context.workspace.playthrough().progress()->entry + 1 == packs.campaign()->size();
  const char* onward = isLast ? "Finish" : "Next level";
  const std::string next = withIcon(icon::kNext, won ? onward : "Skip");
  context.commands.toolButton("play-next", cutRight(row, buttonWidth(next), px(6)), next,
                              won ? Look::Primary : Look::Plain);
  context.commands.toolButton("stop-playing-through", cutRight(row, buttonWidth("Stop"), px(6)), "Stop");
  const std::string where =
      fmt::format("{}: level {} of {}  ·  {}", packs.campaign()->title(),
                  context.workspace.playthrough().progress()->entry + 1, packs.campaign()->size(),
                  counted(context.workspace.playthrough().progress()->total(), "star"));
  drawSentences(padded(row, 0, -px(3)), where, smallPrint());
  mark("playthrough", row, where);
}

void gameOptions(const Context& context, Box row) {
  if (context.tab.play()->win() == nullptr) return;
  if (editor::demonstrated(context.tab).empty()) {
    drawText(row, "This win used nothing that a level can require.",
             {colour::kMuted, Font::Small, Align::Right});
    return;
  }
  const Button offer{withIcon(icon::kCheck, "Require what I used…"), Look::Primary, true,
                     "Make what you used in this game the level's intent."};
  if (button("require-used", cutRight(row, buttonWidth(offer.label)), offer))
    editor::offerIntent(context.tab, context.workspace.prompts());
}

}  // namespace

void drawOptions(const Context& context, Box& box) {
  Tab& tab = context.tab;
  const Schema& schema = tab.kind().schema();
  // The row keeps its room in every mode, so that the board never jumps.
  Box row = padded(cutBottom(box, px(34)), px(10), px(4));
  if (context.workspace.playthrough().isOn(tab) && (tab.play() != nullptr || !tab.canPlay())) {
    playthroughOptions(context, row);
    return;
  }
  if (tab.play() != nullptr) {
    gameOptions(context, row);
    return;
  }
  editor::Preferences& preferences = context.workspace.preferences();
  const bool shown = preferences.showRoutes && preferences.showSpoilers;
  if (tab.replay() == nullptr) {
    if (const Brush* brush = editor::findBrush(schema, tab.tool());
        brush != nullptr && !brush->variant.empty())
      variantSwitch(tab, *brush, row);
    const bool paints = editor::takesPaintMode(schema, tab.tool());
    const float width = measure(schema.overlay).x + px(28);
    // The View menu has it too.
    if (!schema.overlay.empty() && preferences.showSpoilers && row.size().x >= width + px(paints ? 175 : 0))
      checkbox("show-routes", cutRight(row, width, px(12)), schema.overlay, preferences.showRoutes);
    if (paints) paintModeSwitch(tab, row);
    if (shown) drawIfRoom(row, schema.legend, {colour::kMuted, Font::Small, Align::Right});
  }
  if (!schema.hasRoutes) return;
  if (tab.replay() != nullptr ? !tab.replay()->backdrop().empty() : tab.glance().shaded) {
    drawText(row, "Squares: where nodes can stand", {colour::kMuted, Font::Small, Align::Right});
  } else if (tab.report() != nullptr && (tab.replay() != nullptr ? tab.replay()->isUnintended() : shown))
    legend(tab, *tab.report(), row);
}

}  // namespace parsmith::ui
