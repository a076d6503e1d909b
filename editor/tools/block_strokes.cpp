// Strokes that draw, move, join or place one thing.
#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/blocks.hpp"
#include "core/model/goals.hpp"
#include "editor/tools/strokes.hpp"

namespace parsmith::editor {
namespace {

constexpr const char* kNoRoom = "There is no room there.";

class BlockStroke final : public Stroke {
 public:
  BlockStroke(const Level& level, const Brush& brush, Point start)
      : Stroke(level, "Draw " + lowerCase(brush.label)),
        start_(start),
        label_(brush.symbol != kEmpty ? brush.symbol : unusedLabel(schema(), level).value_or(kEmpty)),
        clickSize_(Area::around(cellsOfBlock(schema(), level, label_))),
        clickLength_(brush.clickLength) {
    if (clickSize_.width == 0) clickSize_ = {0, 0, clickLength_, 1};
  }

 private:
  void follow(Vec pointer, Preview& next) override {
    if (const Symbol other = blockAt(schema(), base(), start_); other != kEmpty) {
      next.level = base();
      swapLabels(schema(), next.level, label_, other);
      return;
    }
    const Point cell = cellAt(pointer);
    if (!dragged_ && cell != start_) {
      dragged_ = true;
      next.level = base();
    }
    for (const Area area : cell == start_ ? clickAreas() : std::vector{Area::between(start_, cell)}) {
      if (label_ == kEmpty || !blockFits(schema(), base(), area.cells(), label_)) continue;
      next.level = base();
      putBlock(schema(), next.level, label_, area.cells());
      return;
    }
    next.remark = kNoRoom;
  }

  // A plain click makes the usual block, whichever way round fits.
  std::vector<Area> clickAreas() const {
    const Point size = dragged_ ? Point{clickLength_, 1} : Point{clickSize_.width, clickSize_.height};
    std::vector<Area> areas;
    for (const Point extent : {size, Point{size.y, size.x}}) {
      for (const Point inside : Area{0, 0, extent.x, extent.y}.cells()) {
        areas.push_back({start_.x - inside.x, start_.y - inside.y, extent.x, extent.y});
      }
    }
    return areas;
  }

  Point start_;
  Symbol label_;
  Area clickSize_;
  int clickLength_;
  bool dragged_ = false;
};

class MoveBlockStroke final : public Stroke {
 public:
  MoveBlockStroke(const Level& level, Point start, bool selects)
      : Stroke(level, "Move block"),
        start_(start),
        label_(blockAt(schema(), level, start)),
        selects_(selects) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const Area box = Area::around(cellsOfBlock(schema(), base(), label_));
    const Point by = box.limitOffset(pointer.cell() - start_, base().bounds());
    Level moved = base();
    if (by == Point{} || moveBlock(schema(), moved, label_, by)) {
      next.level = std::move(moved);
      if (selects_) next.selection = aroundWholeBlocks(schema(), next.level, box.movedBy(by));
    } else {
      next.remark = kNoRoom;
      next.guides.push_back(
          outlinedBox(Box::of(box.movedBy(by)).inset(0.06F), 0.17F, 0.05F, {0xFFFFFF, 0.5F}));
    }
  }

  Point start_;
  Symbol label_;
  bool selects_;
};

class LinkStroke final : public Stroke {
 public:
  LinkStroke(const Level& level, const Brush& brush, Point start)
      : Stroke(level, brush.label + " blocks"), key_(brush.target), start_(start) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const Symbol from = blockAt(schema(), base(), start_);
    const Symbol to = blockAt(schema(), base(), pointer.cell());
    next.level = base();
    if (to != kEmpty && to != from) {
      linkBlocks(next.level, key_, std::u32string{from, to});
      next.remark = newFault(next.level);
      if (next.remark.empty()) return;
      next.level = base();
    }
    next.guides.push_back(line({Vec::centreOf(start_), pointer}, 0.06F, {0xFFFFFF}));
  }

  std::string key_;
  Point start_;
};

class GoalStroke final : public Stroke {
 public:
  GoalStroke(const Level& level, Point start) : Stroke(level, "Set goal"), start_(start) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const Symbol label = blockAt(schema(), base(), start_);
    const Point corner = Area::around(cellsOfBlock(schema(), base(), label)).corner();
    setGoal(schema(), next.level, {label, corner + pointer.cell() - start_});
    if (pointer.cell() != start_)
      next.guides.push_back(arrow({Vec::centreOf(start_), pointer}, 0.08F, {0xFFFFFF}));
  }

  Point start_;
};

class PlaceStroke final : public Stroke {
 public:
  PlaceStroke(const Level& level, const Brush& brush)
      : Stroke(level, "Place " + lowerCase(brush.label)), field_(schema().field(brush.target)) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const Area area = placeArea(schema(), base(), *field_).value_or(Area{0, 0, 1, 1});
    const Vec centred = pointer - Box::of(area).size() * 0.5F + Vec{0.5F, 0.5F};
    movePlace(schema(), next.level, *field_, centred.cell());
  }

  const FieldSpec* field_;
};

}  // namespace

StrokePtr blockStroke(const Level& level, const Brush& brush, Point start) {
  return std::make_unique<BlockStroke>(level, brush, start);
}

StrokePtr moveBlockStroke(const Level& level, Point start, bool selects) {
  return std::make_unique<MoveBlockStroke>(level, start, selects);
}

StrokePtr linkStroke(const Level& level, const Brush& brush, Point start) {
  return std::make_unique<LinkStroke>(level, brush, start);
}

StrokePtr goalStroke(const Level& level, Point start) { return std::make_unique<GoalStroke>(level, start); }

StrokePtr placeStroke(const Level& level, const Brush& brush) {
  return std::make_unique<PlaceStroke>(level, brush);
}

}  // namespace parsmith::editor
