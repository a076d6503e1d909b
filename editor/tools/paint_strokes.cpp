// Strokes that paint a line, a rectangle or a region of cells.

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

#include "core/kind/editing.hpp"
#include "editor/tools/strokes.hpp"

namespace parsmith::editor {
namespace {

// Its cells share sides, so that what is painted is one body.
std::vector<Point> lineBetween(Point from, Point to) {
  std::vector<Point> cells = cellsAfter(from, to);
  cells.push_back(from);
  return cells;
}

std::vector<Point> rimOf(Area area) {
  std::vector<Point> cells = area.cells();
  std::erase_if(cells, [&](Point cell) {
    return area.contains(cell - Point{1, 1}) && area.contains(cell + Point{1, 1});
  });
  return cells;
}

// The cells like this one that it is joined to by sides.
std::vector<Point> regionAround(const Schema& schema, const Level& level, const LayerSpec& painted,
                                Point seed) {
  const auto isLike = [&](Point cell) {
    return std::ranges::all_of(schema.layers, [&](const LayerSpec& layer) {
      return (&layer != &painted && !schema.oneThingACell) ||
             level.layer(layer.key).at(cell) == level.layer(layer.key).at(seed);
    });
  };
  Grid seen = Grid::blank(level.bounds().width, level.bounds().height);
  std::vector<Point> cells{seed};
  seen.set(seed, U'*');
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Direction side : kDirections) {
      const Point cell = cells[next] + stepOf(side);
      if (!level.bounds().contains(cell) || seen.at(cell) != kEmpty || !isLike(cell)) continue;
      seen.set(cell, U'*');
      cells.push_back(cell);
    }
  }
  return cells;
}

class FigureStroke final : public Stroke {
 public:
  FigureStroke(const Level& level, const Brush& brush, const Press& press)
      : Stroke(level, press.erasing ? "Erase" : "Paint " + lowerCase(brush.label)),
        layer_(schema().layer(brush.target)),
        symbol_(brush.symbol),
        erasing_(press.erasing),
        paintMode_(takesPaintMode(schema(), brush.id) ? press.paintMode : PaintMode::Brush),
        start_(press.pointer.cell()),
        cleared_(level) {
    if (press.lineFrom && takesPaintMode(schema(), brush.id)) {
      paintMode_ = PaintMode::Line;
      start_ = stage().nearest(*press.lineFrom);
    }

    if (!brush.moves || erasing_) return;
    std::vector<Point> held = level.bounds().cells();
    std::erase_if(held, [&](Point cell) {
      return kind().editor().painted(level, cell, symbol_) != level.layer(layer_->key).at(cell);
    });
    if (held.size() == 1) eraseCell(cleared_, *layer_, held.front(), symbol_);
  }

 private:
  std::vector<Point> cellsUpTo(Point cell) const {
    switch (paintMode_) {
      case PaintMode::Line: return lineBetween(start_, cell);
      case PaintMode::Rectangle: return Area::between(start_, cell).cells();
      case PaintMode::Hollow: return rimOf(Area::between(start_, cell));
      case PaintMode::Fill: return regionAround(schema(), base(), *layer_, cell);
      case PaintMode::Brush: break;
    }
    return {cell};
  }

  void follow(Vec pointer, Preview& next) override {
    next.level = cleared_;
    const auto cells = cellsUpTo(cellAt(pointer));
    // Where things stack, a second visit would erase a second thing.
    Grid erased = Grid::blank(base().bounds().width, base().bounds().height);
    for (const Point cell : cells) {
      const std::string refusal =
          erasing_ ? erase(next.level, cell, erased) : paint(next.level, *layer_, cell, symbol_);
      if (cells.size() == 1) next.remark = refusal;
    }
  }

  std::string erase(Level& level, Point cell, Grid& erased) const {
    std::string refusal;
    for (const Point image : withImages(cell)) {
      if (erased.at(image) != kEmpty) continue;
      erased.set(image, U'*');
      if (std::string why = eraseCell(level, *layer_, image, symbol_); image == cell)
        refusal = std::move(why);
    }
    return refusal;
  }

  const LayerSpec* layer_;
  Symbol symbol_;
  bool erasing_;
  PaintMode paintMode_;
  Point start_;
  // The level without the thing that the brush moves.
  Level cleared_;
};

}  // namespace

StrokePtr figureStroke(const Level& level, const Brush& brush, const Press& press) {
  return std::make_unique<FigureStroke>(level, brush, press);
}

}  // namespace parsmith::editor
