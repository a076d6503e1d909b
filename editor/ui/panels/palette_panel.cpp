#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

struct Entry {
  std::string id;
  std::string label;
  std::string help;
  char shortcut = 0;
  const char* icon = nullptr;
  const Scene* picture = nullptr;
};

// In a game that has tools of its own, those.
std::vector<Entry> entriesOf(const editor::Tab& tab, const PlaySession* game) {
  const Schema& schema = tab.kind().schema();
  std::vector<Entry> entries;
  if (game == nullptr) {
    entries = {{std::string(editor::kSelectTool), "Select", "Select an area to move, copy or delete.",
                editor::kSelectKey, icon::kPointer},
               {std::string(editor::kEraseTool), "Erase", "The right button erases with any tool.",
                editor::kEraseKey, icon::kEraser}};
  }
  for (const Brush& brush : game != nullptr ? schema.playTools : schema.brushes) {
    if (std::ranges::count(entries, brush.label, &Entry::label) > 0) continue;
    const Brush& shown = brush.variant.empty() ? brush : tab.usualVariant(brush);
    entries.push_back({shown.id, shown.label, shown.help, shown.shortcut, nullptr, &shown.picture});
    if (const auto stock = game != nullptr ? game->position().stockOf(brush.id) : std::nullopt)
      entries.back().label += " × " + std::to_string(*stock);
  }
  return entries;
}

void drawEntry(editor::Tab& tab, const Entry& entry, Box box, bool named) {
  PlaySession* game = tab.play();
  const bool selected = (game != nullptr ? game->tool() : tab.tool()) == entry.id;
  const Touch state = touch("tool:" + entry.id, box, selected ? "selected" : "");
  drawCard(box, state, selected);
  Box inside = padded(box, px(2), px(3));
  if (named) {
    drawText(padded(cutBottom(inside, px(15), px(1)), -px(3)), entry.label,
             {selected ? colour::kText : colour::kMuted, Font::Small, Align::Centre});
  }
  if (entry.picture != nullptr) {
    drawScene(*entry.picture, padded(inside, px(named ? 5 : 2), px(1)));
  } else {
    drawText(inside, entry.icon, {colour::kText, Font::Heading, Align::Centre});
  }
  if (state.hovered) {
    tooltip(entry.label + (entry.shortcut != 0 ? std::string("  (") + entry.shortcut + ")\n" : "\n") +
            entry.help);
    frame().status = game != nullptr
                         ? entry.help
                         : editor::toolInstructions(tab.kind().schema(), entry.id, tab.paintMode());
  }
  // Not on release, by when the press may have ended the typing of a new name for it.
  if (state.pressed) game != nullptr ? game->pickTool(entry.id) : tab.pickTool(entry.id);
}

}  // namespace

void palettePanel(const Context& context) {
  const Schema& schema = context.tab.kind().schema();
  const PlaySession* game = schema.playTools.empty() ? nullptr : context.tab.play();
  const auto entries = entriesOf(context.tab, game);
  const Greyed greyed(context.tab.play() != game);
  nextRow(px(4));
  const auto columnsIn = [](float room, float least) {
    return std::max(1, static_cast<int>(room / px(least)));
  };
  const bool isRail = rowSpace().size().x < px(130);
  const int namedRows = (sizeOf(entries) - 1) / columnsIn(rowSpace().size().x + px(5), 58) + 1;
  // Where names would push the other panels out, they are left to the tooltips.
  const bool named = !isRail && px(57) * static_cast<float>(namedRows) < 0.4F * windowSize().y;
  const float gap = px(named ? 5 : 3);
  // A rail also takes what a scrollbar leaves of the margins.
  const auto spread = [isRail](Box row) {
    return isRail ? Box{row.min - Vec{px(8), 0}, row.max + Vec{px(3), 0}} : row;
  };
  const float room = spread(rowSpace()).size().x + gap;
  const int columns = columnsIn(room, named ? 58 : 37);
  const float width = std::floor(room / static_cast<float>(columns)) - gap;
  Box row;
  for (int i = 0; i < sizeOf(entries); ++i) {
    if (i % columns == 0) row = spread(nextRow(named ? px(52) : width, gap));
    drawEntry(context.tab, entries[i], cutLeft(row, width, gap), named);
  }
}

}  // namespace parsmith::ui
