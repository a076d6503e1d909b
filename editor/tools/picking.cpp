// Finds the brush that drew what is on the board.
#include <algorithm>

#include "core/kind/kind_editor.hpp"
#include "core/model/blocks.hpp"
#include "core/model/items.hpp"
#include "editor/tools/stroke.hpp"

namespace parsmith::editor {
namespace {

// The one that scores highest, and of those the first. One that scores 0 does not count.
const Brush* bestBrush(const Schema& schema, const std::function<int(const Brush&)>& scoreOf) {
  const auto best = std::ranges::max_element(schema.brushes, {}, scoreOf);
  return best != schema.brushes.end() && scoreOf(*best) > 0 ? &*best : nullptr;
}

// The brush that says most about the item wins.
const Brush* brushOfItem(const Level& level, int number) {
  Level alone = level;
  removeItems(schemaOf(level), alone, [&](const Item& item) { return item.number != number; });
  return bestBrush(schemaOf(level), [&](const Brush& brush) {
    if (brush.gesture != Gesture::DragItem) return 0;
    return brush.item.fields.empty() || hasWorkOf(alone, brush)
               ? 1 + static_cast<int>(brush.item.fields.size())
               : 0;
  });
}

int scoreForBlock(const Brush& brush, Symbol label) {
  if (brush.gesture != Gesture::DrawBlock && brush.gesture != Gesture::DrawShape) return 0;
  if (brush.symbol == label) return 2;
  return brush.symbol == kEmpty ? 1 : 0;
}

}  // namespace

const Brush* brushAt(const Level& level, Vec point, std::string_view view) {
  const Schema& schema = schemaOf(level);
  const Point cell = point.cell();
  if (const int item = level.kind->editor().itemAt(level, point, view); item >= 0)
    return brushOfItem(level, item);
  if (!level.bounds().contains(cell)) return nullptr;
  if (const Symbol label = blockAt(schema, level, cell); label != kEmpty)
    return bestBrush(schema, [&](const Brush& brush) { return scoreForBlock(brush, label); });
  // Where things stack, the last brush has what lies on top.
  return bestBrush(schema, [&](const Brush& brush) {
    const bool holdsIt =
        brush.gesture == Gesture::PaintCells &&
        level.kind->editor().painted(level, cell, brush.symbol) == level.layer(brush.target).at(cell);
    return holdsIt ? 1 + static_cast<int>(&brush - schema.brushes.data()) : 0;
  });
}

}  // namespace parsmith::editor
