// Strokes that act on each cell that the pointer passes.
#include <cstdlib>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/level/blocks.hpp"
#include "editor/model/strokes.hpp"

namespace parsmith::editor {
namespace {

class PathStroke : public Stroke {
 public:
  using Stroke::Stroke;

 protected:
  virtual void visit(Point cell, Preview& next) = 0;

 private:
  // A fast pointer skips cells, so the gap is walked, side to side.
  void follow(Vec pointer, Preview& next) final {
    const Point target = pointer.cell();
    Point cell = last_.value_or(target);
    const Point whole = target - cell;
    const auto enter = [&] {
      if (base().bounds().contains(cell)) visit(cell, next);
    };
    if (cell == target) enter();
    while (cell != target) {
      const Point rest = target - cell;
      const bool sideways = rest.x != 0 && std::abs(rest.x * whole.y) >= std::abs(rest.y * whole.x);
      cell = cell + stepOf(directionOf(sideways ? Point{rest.x, 0} : Point{0, rest.y}));
      enter();
    }
    last_ = target;
  }

  std::optional<Point> last_;
};

class PaintStroke final : public PathStroke {
 public:
  PaintStroke(const Kind& kind, const Level& level, const Brush& brush)
      : PathStroke(kind, level, "Paint " + lowerCase(brush.label)), brush_(&brush) {}

 private:
  void visit(Point cell, Preview& next) override {
    for (const LayerSpec& layer : schema().layers) {
      if (layer.key != brush_->target || !contains(layer.solid, brush_->symbol) ||
          blockAt(schema(), base(), cell) == kEmpty)
        continue;
      next.remark = "That cannot go under a block.";
      return;
    }
    next.level.editLayer(brush_->target).set(cell, brush_->symbol);
  }

  const Brush* brush_;
};

class ShapeStroke final : public PathStroke {
 public:
  ShapeStroke(const Kind& kind, const Level& level, Point start)
      : PathStroke(kind, level, "Draw shape"), label_(blockAt(schema(), level, start)) {
    if (label_ == kEmpty) label_ = unusedLabel(schema(), level).value_or(kEmpty);
  }

 private:
  void visit(Point cell, Preview& next) override {
    auto cells = cellsOfBlock(schema(), next.level, label_);
    if (contains(cells, cell)) return;
    cells.push_back(cell);
    if (label_ == kEmpty || !blockFits(schema(), next.level, {cell})) {
      next.remark = "There is no room there.";
    } else if (isConnected(cells)) {
      putBlock(schema(), next.level, label_, cells);
    }
  }

  Symbol label_;
};

class EraseStroke final : public PathStroke {
 public:
  EraseStroke(const Kind& kind, const Level& level, const Brush* brush)
      : PathStroke(kind, level, "Erase"), brush_(brush) {}

 private:
  // It takes one thing from each cell, as the cell was when the drag began.
  void visit(Point cell, Preview& next) override {
    const Symbol label = blockAt(schema(), base(), cell);
    if (holds(Gesture::LinkBlocks)) {
      unlinkBlock(next.level, brush_->target, label);
    } else if (holds(Gesture::PaintCells) && base().layer(brush_->target).at(cell) != kEmpty) {
      next.level.editLayer(brush_->target).set(cell, kEmpty);
    } else if (label == kEmpty) {
      clearArea(schema(), next.level, {cell.x, cell.y, 1, 1});
    } else if (!holds(Gesture::DrawShape) || !trim(label, cell, next.level)) {
      removeBlock(schema(), next.level, label);
    }
  }

  bool holds(Gesture gesture) const { return brush_ != nullptr && brush_->gesture == gesture; }

  // Takes one cell off a shape, unless that would split it. False if it is the last.
  bool trim(Symbol label, Point cell, Level& level) const {
    auto cells = cellsOfBlock(schema(), level, label);
    std::erase(cells, cell);
    if (!cells.empty() && isConnected(cells)) putBlock(schema(), level, label, cells);
    return !cells.empty();
  }

  const Brush* brush_;
};

}  // namespace

StrokePtr paintStroke(const Kind& kind, const Level& level, const Brush& brush) {
  return std::make_unique<PaintStroke>(kind, level, brush);
}

StrokePtr shapeStroke(const Kind& kind, const Level& level, Point start) {
  return std::make_unique<ShapeStroke>(kind, level, start);
}

StrokePtr eraseStroke(const Kind& kind, const Level& level, const Brush* brush) {
  return std::make_unique<EraseStroke>(kind, level, brush);
}

}  // namespace parsmith::editor
