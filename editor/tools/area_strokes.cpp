// Strokes that select, move, paste or resize a whole area.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "core/kind/editing.hpp"
#include "core/model/reshape.hpp"
#include "editor/tools/strokes.hpp"
#include "editor/tools/turning.hpp"

namespace parsmith::editor {
namespace {

class MarqueeStroke final : public Stroke {
 public:
  MarqueeStroke(const Level& level, const Press& press)
      : Stroke(level, "Select", press.view), start_(press.pointer.cell()) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const Area board = stage();
    const Area dragged = Area::between(start_, pointer.cell());
    next.selection.reset();
    if (board.cells().empty() || !dragged.contains(board.nearest(dragged.corner()))) return;
    next.selection =
        aroundWholeBlocks(schema(), base(), Area::between(board.nearest(start_), cellAt(pointer)), view());
  }

  Point start_;
};

class MoveAreaStroke final : public Stroke {
 public:
  MoveAreaStroke(const Level& level, Area area, const Press& press)
      : Stroke(level, "Move selection", press.view),
        area_(aroundWholeBlocks(schema(), level, area, press.view)),
        start_(press.pointer.cell()) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const Point by = area_.limitOffset(pointer.cell() - start_, stage());
    Level moved = base();
    if (by != Point{}) {
      if (!rearrange(moved, area_, copyArea(schema(), base(), area_, view()), area_.corner() + by)) {
        next.remark = "There is no room there.";
        return;
      }
      if (schema().mostItems > 0) next.remark = newFault(moved);
      if (!next.remark.empty()) return;
    }
    next.level = std::move(moved);
    next.selection = area_.movedBy(by);
  }

  Area area_;
  Point start_;
};

class PasteStroke final : public Stroke {
 public:
  PasteStroke(const Level& level, Clip clip, std::string_view view)
      : Stroke(level, "Paste", view), clip_(std::move(clip)) {}

  void transform(Symmetry symmetry) override { clip_ = transformedClip(base(), clip_, symmetry); }
  void nudge(Point by) override {
    offset_ = offset_ + preview().selection.value_or(Area()).limitOffset(by, stage());
  }

 private:
  void follow(Vec pointer, Preview& next) override {
    const Area board = stage();
    const Vec centred = pointer - Box::of(clip_.area).size() * 0.5F + Vec{0.5F, 0.5F};
    const Point corner = clip_.area.limitOffset(centred.cell(), board) + offset_;
    const Area area = clip_.area.movedBy(clip_.area.limitOffset(corner, board));
    next.level = base();
    const PasteLoss loss = paste(schema(), next.level, clip_, area.corner(), view());
    next.selection = Area::between(area.corner(), board.nearest(area.lastCell()));
    Names losses;
    if (loss.replaced > 0) losses.push_back(counted(loss.replaced, "block") + " replaced.");
    if (loss.leftOut > 0)
      losses.push_back(counted(loss.leftOut, "thing") + " left out, which this board cannot take.");
    if (std::string fault = schema().mostItems > 0 ? newFault(settled(base(), next.level)) : "";
        !fault.empty())
      losses.push_back(std::move(fault));
    next.remark = joined(losses, " ");
  }

  Clip clip_;
  // From under the pointer.
  Point offset_;
};

class ResizeStroke final : public Stroke {
 public:
  ResizeStroke(const Level& level, Direction side) : Stroke(level, "Resize board"), side_(side) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    Area board = base().bounds();
    const bool sideways = isSideways(side_);
    int& start = sideways ? board.x : board.y;
    int& length = sideways ? board.width : board.height;
    const float along = sideways ? pointer.x : pointer.y;
    if (!grabbedAt_) grabbedAt_ = along;
    const bool leading = side_ == Direction::Left || side_ == Direction::Up;
    const int growth = static_cast<int>(std::lround(along - *grabbedAt_)) * (leading ? -1 : 1);
    const int wanted =
        growth == 0 ? length : std::clamp(length + growth, schema().smallestSide, schema().largestSide);
    if (wanted != length + growth)
      next.remark =
          fmt::format("A side is from {} to {} cells.", schema().smallestSide, schema().largestSide);
    if (leading) start = length - wanted;
    length = wanted;
    next.level = growth == 0 ? base() : resized(schema(), base(), board);
    if (std::string loss = resizeLoss(schema(), base(), next.level); !loss.empty())
      next.remark = std::move(loss);
  }

  Direction side_;
  std::optional<float> grabbedAt_;
};

}  // namespace

StrokePtr marqueeStroke(const Level& level, const Press& press) {
  return std::make_unique<MarqueeStroke>(level, press);
}

StrokePtr moveAreaStroke(const Level& level, Area area, const Press& press) {
  return std::make_unique<MoveAreaStroke>(level, area, press);
}

StrokePtr beginPaste(const Level& level, Clip clip, std::string_view view) {
  return std::make_unique<PasteStroke>(level, std::move(clip), view);
}

std::string resizeLoss(const Schema& schema, const Level& before, const Level& after) {
  const std::string lost = whatIsLost(schema, before, after);
  return lost.empty() ? "" : "The new size drops " + lost + ". Undo takes it back.";
}

StrokePtr beginResize(const Level& level, Direction side) {
  return std::make_unique<ResizeStroke>(level, side);
}

}  // namespace parsmith::editor
