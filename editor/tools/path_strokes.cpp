// Strokes that act on each cell that the pointer passes.
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/blocks.hpp"

#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/model/goals.hpp"
#include "editor/tools/strokes.hpp"

namespace parsmith::editor {
namespace {

class PathStroke : public Stroke {
 public:
  using Stroke::Stroke;

 protected:
  virtual void visit(Point cell, Preview& next) = 0;

 private:
  void follow(Vec pointer, Preview& next) final {
    const Point target = pointer.cell();
    for (const Point cell :
         last_&& last_ != target && !leapt() ? cellsAfter(*last_, target) : std::vector{target}) {
      if (base().bounds().contains(cell)) visit(cell, next);
    }
    last_ = target;
  }

  std::optional<Point> last_;
};

class KindStroke final : public Stroke {
 public:
  KindStroke(const Level& level, const Brush* brush, bool erasing)
      : Stroke(level, erasing ? "Erase" : brush->label), brush_(brush), erasing_(erasing) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const Point target = pointer.cell();
    if (!path_.empty() && path_.back() == target) return;
    append(path_, path_.empty() || leapt() ? std::vector{target} : cellsAfter(path_.back(), target));
    next.level = base();
    kind().editor().followPath(next.level, brush_, path_, erasing_);
  }

  const Brush* brush_;
  bool erasing_;
  std::vector<Point> path_;
};

class PaintStroke final : public PathStroke {
 public:
  PaintStroke(const Level& level, const Brush& brush)
      : PathStroke(level, "Paint " + lowerCase(brush.label)), brush_(&brush) {}

 private:
  void visit(Point cell, Preview& next) override {
    std::string refusal = paint(next.level, *schema().layer(brush_->target), cell, brush_->symbol);
    if (!refusal.empty()) next.remark = std::move(refusal);
  }

  const Brush* brush_;
};

class ShapeStroke final : public PathStroke {
 public:
  ShapeStroke(const Level& level, Point start)
      : PathStroke(level, "Draw shape"), label_(blockAt(schema(), level, start)) {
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
  EraseStroke(const Level& level, const Brush* brush) : PathStroke(level, "Erase"), brush_(brush) {}

 private:
  void visit(Point cell, Preview& next) override {
    for (const Point image : withImages(cell)) erase(image, next);
  }

  // It takes one thing from each cell, as the cell was when the drag began.
  void erase(Point cell, Preview& next) const {
    const Symbol label = blockAt(schema(), base(), cell);
    if (holds(Gesture::LinkBlocks)) {
      unlinkBlock(next.level, brush_->target, label);
    } else if (holds(Gesture::SetGoal)) {
      dropGoal(schema(), next.level, label);
    } else if (const LayerSpec* tiles = schema().layerOf(LayerRole::Tiles);
               tiles != nullptr && tiles->stacks) {
      if (next.level.layer(tiles->key).at(cell) == base().layer(tiles->key).at(cell))
        eraseCell(next.level, *tiles, cell, brush_ != nullptr ? std::optional(brush_->symbol) : std::nullopt);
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

StrokePtr paintStroke(const Level& level, const Brush& brush) {
  return std::make_unique<PaintStroke>(level, brush);
}

StrokePtr shapeStroke(const Level& level, Point start) { return std::make_unique<ShapeStroke>(level, start); }

StrokePtr eraseStroke(const Level& level, const Brush* brush) {
  return std::make_unique<EraseStroke>(level, brush);
}

StrokePtr kindStroke(const Level& level, const Brush* brush, bool erasing) {
  return std::make_unique<KindStroke>(level, brush, erasing);
}

}  // namespace parsmith::editor
