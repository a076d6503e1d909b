#include "editor/tools/stroke.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/blocks.hpp"
#include "core/model/items.hpp"

#include "core/kind/editing.hpp"
#include "core/kind/kind_editor.hpp"
#include "editor/tools/strokes.hpp"

namespace parsmith::editor {
namespace {

StrokePtr beginSelecting(const Level& level, const Press& press) {
  const Point cell = press.pointer.cell();
  const Symbol label = blockAt(schemaOf(level), level, cell);
  if (press.selection && press.selection->contains(cell))
    return moveAreaStroke(level, *press.selection, press);
  if (level.kind->editor().itemAt(level, press.pointer, press.view) >= 0)
    return itemStroke(level, nullptr, press);
  return label != kEmpty ? moveBlockStroke(level, cell, true) : marqueeStroke(level, press);
}

StrokePtr beginBrush(const Level& level, const Brush& brush, const Press& press) {
  const Point cell = press.pointer.cell();
  const Symbol label = blockAt(schemaOf(level), level, cell);
  switch (brush.gesture) {
    case Gesture::PaintCells: return paintStroke(level, brush);
    case Gesture::FollowPath: return kindStroke(level, &brush, false);
    case Gesture::DragItem: return itemStroke(level, &brush, press);
    case Gesture::OrderItems: return orderStroke(level, brush, press);
    case Gesture::DrawShape: return shapeStroke(level, cell);
    case Gesture::PlacePoint: return placeStroke(level, brush);
    case Gesture::LinkBlocks: return label == kEmpty ? nullptr : linkStroke(level, brush, cell);
    case Gesture::SetGoal: return label == kEmpty ? nullptr : goalStroke(level, cell);
    case Gesture::DrawBlock: break;
  }
  const bool grabs = label != kEmpty && (brush.symbol == kEmpty || brush.symbol == label);
  return grabs ? moveBlockStroke(level, cell, false) : blockStroke(level, brush, cell);
}

StrokePtr chooseStroke(const Level& level, const Press& press) {
  const Point cell = press.pointer.cell();
  const Brush* brush = findBrush(schemaOf(level), press.tool);
  if (press.tool == kLockTool)
    return stageOf(schemaOf(level), level).contains(cell) ? lockStroke(level, press) : nullptr;
  // A kind that follows paths itself knows best what erasing means, and what lies beyond its board.
  const auto& brushes = schemaOf(level).brushes;
  const bool erases = press.erasing || press.tool == kEraseTool;
  if ((erases || brush != nullptr) && std::ranges::count(brushes, Gesture::FollowPath, &Brush::gesture) > 0) {
    if (brush == nullptr || brush->gesture == Gesture::FollowPath) return kindStroke(level, brush, erases);
  }
  if (!stageOf(schemaOf(level), level).contains(cell) &&
      level.kind->editor().itemAt(level, press.pointer, press.view) < 0) {
    return press.tool == kSelectTool && !press.erasing ? marqueeStroke(level, press) : nullptr;
  }
  if (brush != nullptr && brush->gesture == Gesture::PaintCells &&
      (takesPaintMode(schemaOf(level), press.tool) ? press.paintMode != PaintMode::Brush || press.lineFrom
                                                   : !erases))
    return figureStroke(level, *brush, press);
  if (erases)
    return schemaOf(level).mostItems > 0 ? eraseItemsStroke(level, press) : eraseStroke(level, brush);
  return brush != nullptr ? beginBrush(level, *brush, press) : beginSelecting(level, press);
}

// A tile that points turns round if its image lies some way along where it points.
Symbol mirroredTile(const LayerSpec& layer, Symbol tile, Point offset) {
  const std::size_t way = layer.arrows.find(tile);
  if (way == std::u32string::npos) return tile;
  return (isSideways(kDirections[way]) ? offset.x : offset.y) != 0 ? layer.arrows[(way + 2) % 4] : tile;
}

}  // namespace

Stroke::Stroke(Level level, std::string name, std::string_view view)
    : base_(std::move(level)), view_(view), preview_{.level = base_, .name = std::move(name)} {}

void Stroke::moveTo(Vec pointer, bool leap) {
  pointer_ = pointer;
  leapt_ = leap;
  preview_.remark.clear();
  preview_.guides.clear();
  follow(pointer, preview_);
  if (preview_.level != base_) preview_.level = settled(base_, std::move(preview_.level));
}

Area Stroke::stage() const { return stageOf(schema(), base_); }

std::string Stroke::newFault(const Level& level) const { return faultAddedTo(base_, level); }

std::string faultAddedTo(const Level& before, const Level& level) {
  const auto faults = before.kind->validate(level);
  const auto first = std::ranges::find(faults, Severity::Error, &Problem::severity);
  // One fault can hide another, so on a board that is broken already nothing is held against an edit.
  return first == faults.end() || anyError(before.kind->validate(before)) ? "" : first->message;
}

std::vector<Point> Stroke::withImages(Point cell) const {
  std::vector<Point> cells{cell};
  if (mirrors_.leftRight) addOnce(cells, imageOf(cell, base_.bounds(), Symmetry::MirrorLeftRight));
  for (const Point each : mirrors_.upDown ? cells : std::vector<Point>())
    addOnce(cells, imageOf(each, base_.bounds(), Symmetry::MirrorUpDown));
  return cells;
}

std::string Stroke::paint(Level& level, const LayerSpec& layer, Point cell, Symbol symbol) const {
  for (const Point image : withImages(cell)) {
    if (image != cell) paintCell(level, layer, image, mirroredTile(layer, symbol, image - cell));
  }
  return paintCell(level, layer, cell, symbol);
}

StrokePtr beginStroke(const Level& level, const Press& press) {
  StrokePtr stroke = chooseStroke(level, press);
  if (!stroke) return stroke;
  if (takesPaintMode(schemaOf(level), press.tool)) stroke->useMirrors(press.mirrors);
  stroke->moveTo(press.pointer);
  return stroke;
}

const Brush* findBrush(const Schema& schema, std::string_view id) {
  const auto found = std::ranges::find(schema.brushes, id, &Brush::id);
  return found == schema.brushes.end() ? nullptr : &*found;
}

std::vector<const Brush*> variantsOf(const Schema& schema, const Brush& brush) {
  std::vector<const Brush*> variants;
  for (const Brush& other : schema.brushes) {
    if (other.label == brush.label) variants.push_back(&other);
  }
  return variants;
}

bool takesPaintMode(const Schema& schema, std::string_view tool) {
  const Brush* brush = findBrush(schema, tool);
  return brush != nullptr && brush->gesture == Gesture::PaintCells && !brush->moves &&
         !contains(schema.layer(brush->target)->single, brush->symbol);
}

std::string toolInstructions(const Schema& schema, std::string_view tool, PaintMode paintMode) {
  if (tool == kLockTool) return "Click or drag to lock cells against repairs, or to unlock them.";
  if (tool == kEraseTool) return "Click or drag to erase.";
  const Brush* brush = findBrush(schema, tool);
  if (brush == nullptr)
    return "Drag a box to select. Drag the selection to move it, or right-click it for more.";
  switch (brush->gesture) {
    case Gesture::PaintCells:
      if (!takesPaintMode(schema, tool)) return "Click or drag to put it in place.";
      return std::array{
          "Click or drag to paint. Shift-click draws a line. Right-click erases.",
          "Drag a straight line. The right button erases one.",
          "Drag a rectangle. The right button erases one.",
          "Drag a hollow rectangle. The right button erases one.",
          "Click to fill all the like cells around. Right-click empties them."}[static_cast<int>(paintMode)];
    case Gesture::DrawShape:
      return "Drag through empty cells to draw a shape, or out of a block to grow it. Right-click erases.";
    case Gesture::FollowPath:
    case Gesture::DragItem: return brush->instructions;
    case Gesture::OrderItems: return "Drag from the piece that must leave first to the one that must wait.";
    case Gesture::PlacePoint: return "Click or drag to put it in place.";
    case Gesture::SetGoal:
      return "Drag a block to where it must end up. Right-click a block to take its goal away.";
    case Gesture::LinkBlocks:
      return "Drag from one block to another to join them. Right-click a block to free it.";
    case Gesture::DrawBlock: break;
  }
  if (brush->symbol != kEmpty) {
    return fmt::format("Drag on empty cells to redraw the {0}, or click a block to make it the {0}.",
                       lowerCase(brush->label));
  }
  return "Drag on empty cells to draw a block. Drag a block to move it. Right-click erases.";
}

}  // namespace parsmith::editor
