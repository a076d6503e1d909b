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

void drawEntry(editor::Tab& tab, const Entry& entry, Box box) {
  PlaySession* game = tab.play();
  const bool selected = (game != nullptr ? game->tool() : tab.tool()) == entry.id;
  const Touch state = touch("tool:" + entry.id, box, selected ? "selected" : "");
  drawCard(box, state, selected);
  Box inside = padded(box, px(2), px(3));
  drawText(cutBottom(inside, px(15), px(1)), entry.label,
           {selected ? colour::kText : colour::kMuted, Font::Small, Align::Centre});
  if (entry.picture != nullptr) {
    drawScene(*entry.picture, padded(inside, px(5), px(1)));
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
  const float gap = px(5);
  nextRow(px(4));
  const Vec room = rowSpace().size() + Vec{gap, -px(4)};
  // The largest pictures that all fit, within reason.
  const auto rowsFor = [&](int columns) {
    return std::ceil(static_cast<float>(entries.size()) / static_cast<float>(columns));
  };
  const int most = std::max(1, static_cast<int>(room.x / px(56)));
  int columns = std::clamp(static_cast<int>(std::ceil(room.x / px(96))), 1, most);
  while (columns < most && rowsFor(columns) * room.x / static_cast<float>(columns) > room.y) ++columns;
  const float width = std::floor(room.x / static_cast<float>(columns)) - gap;
  const float height = std::max(px(46), std::min(width, std::floor(room.y / rowsFor(columns)) - gap));
  Box row;
  for (int i = 0; i < sizeOf(entries); ++i) {
    if (i % columns == 0) row = nextRow(height, gap);
    drawEntry(context.tab, entries[i], cutLeft(row, width, gap));
  }
}

}  // namespace parsmith::ui
