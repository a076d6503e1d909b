#include "editor/ui/shortcuts_sheet.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "editor/tools/stroke.hpp"
#include "editor/ui/kit/modal.hpp"

namespace parsmith::ui {
namespace {

// What it does, and the keys.
using KeyList = std::vector<std::pair<std::string, std::string>>;

KeyList commandKeys(const Commands& commands) {
  KeyList keys;
  for (const Command& command : commands.all()) {
    const std::string label =
        command.label.substr(0, std::min(command.label.find(':'), command.label.find("…")));
    if (command.shortcut.key != 0 && std::ranges::count(keys, label, &KeyList::value_type::first) == 0)
      keys.emplace_back(label, command.shortcut.name());
  }
  return keys;
}

KeyList boardKeys(const Schema* schema) {
  KeyList keys{{"Erase with any tool", "Right button"},
               {"Pick the tool that drew it", "Alt + click"},
               {"Line from the last click", "Shift + click"},
               {"Nudge a selection or paste", "Arrows"},
               {"Zoom", "Wheel"},
               {"Move the view", "Space + drag"},
               {"Cancel, or stop playing", "Esc"},
               {"Step through a solution", "Left, Right"},
               {"Select", {editor::kSelectKey}},
               {"Erase", {editor::kEraseKey}}};
  if (schema == nullptr) return keys;
  if (schema->playsByKeys) append(keys, {{"In play: action, undo, reset", "X, Z, R"}});
  for (const Brush& brush : schema->brushes) {
    if (brush.shortcut != 0) addOnce(keys, std::pair(brush.label, std::string{brush.shortcut}));
  }
  return keys;
}

void drawKeys(Box column, const KeyList& keys, std::size_t first, std::size_t count) {
  for (std::size_t i = first; i < std::min(keys.size(), first + count); ++i) {
    Box row = padded(cutTop(column, px(24)), 0, px(1.4F));
    const Box cap = cutRight(row, measure(keys[i].second, Font::Small).x + px(12), px(6));
    fill(cap, colour::kHover, px(5));
    drawText(cap, keys[i].second, {colour::kText, Font::Small, Align::Centre});
    drawText(row, keys[i].first, smallPrint());
  }
}

}  // namespace

bool drawShortcutsSheet(const Commands& commands, const Schema* schema) {
  const Modal modal("shortcuts", "Shortcuts", px(860));
  KeyList keys = commandKeys(commands);
  append(keys, boardKeys(schema));
  const std::size_t columns = rowSpace().size().x < px(740) ? 2 : 3;
  const std::size_t rows = (keys.size() + columns - 1) / columns;
  const float height = px(24) * static_cast<float>(rows);
  Modal::body(height, px(12), [&] {
    Box sheet = nextRow(height);
    const float width = (sheet.size().x + px(28)) / static_cast<float>(columns) - px(28);
    for (std::size_t column = 0; column < columns; ++column)
      drawKeys(cutLeft(sheet, width, px(28)), keys, column * rows, rows);
  });
  Box row = nextRow(px(32));
  const bool closed = button("shortcuts-close", cutRight(row, px(92)), {"Close", Look::Primary});
  drawText(row, "Everything here can be done with the mouse too.", smallPrint());
  return !closed && !takeKey({key::kEscape}) && !takeKey({key::kEnter});
}

}  // namespace parsmith::ui
