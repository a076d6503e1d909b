// Strokes on things that stand freely, outside any layer.
#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/model/items.hpp"
#include "editor/tools/strokes.hpp"

namespace parsmith::editor {
namespace {

class ItemStroke final : public Stroke {
 public:
  ItemStroke(const Level& level, const Brush* brush, const Press& press)
      : Stroke(level, "Edit"),
        drag_{brush, level.kind->editor().itemAt(level, press.pointer, press.view), std::string(press.view)} {
  }

 private:
  void follow(Vec pointer, Preview& next) override {
    if (drag_.way.empty() || drag_.way.back() != pointer) drag_.way.push_back(pointer);
    drag_.moved = drag_.moved || (pointer - drag_.way.front()).length() > 0.2F;
    Level level = base();
    ItemEdit edit = kind().editor().dragItem(level, drag_);
    next.name = std::move(edit.name);
    next.remark = edit.refusal.empty() ? newFault(level) : std::move(edit.refusal);
    // What a click would have done is no place for a drag to fall back to.
    if (drag_.moved && drag_.item >= 0 && !std::exchange(leftClick_, true)) next.level = base();
    if (next.remark.empty()) next.level = std::move(level);
    if (drag_.brush != nullptr) return;
    const Box box = allItems(schema(), next.level)[drag_.item].box().inset(0.01F);
    next.selection = Area::between(cellAt(box.min), cellAt(box.max));
  }

  ItemDrag drag_;
  bool leftClick_ = false;
};

class EraseItemsStroke final : public Stroke {
 public:
  EraseItemsStroke(const Level& level, const Press& press)
      : Stroke(level, "Erase", press.view), last_(press.pointer) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const int steps = 1 + static_cast<int>(std::min((pointer - last_).length(), 100.0F) / 0.15F);
    for (int step = 1; step <= steps; ++step) {
      const Vec at = last_ + (pointer - last_) * (static_cast<float>(step) / static_cast<float>(steps));
      const int item = kind().editor().itemAt(base(), at, view());
      // What lies under an item takes a second click.
      item >= 0 ? addOnce(items_, item) : addOnce(cells_, at.cell());
    }
    next.level = base();
    removeItems(schema(), next.level, [&](const Item& item) { return contains(items_, item.number); });
    for (const auto& [key, grid] : base().layers) {
      for (const Point cell : cells_) {
        if (grid.at(cell) != kEmpty) next.level.editLayer(key).set(cell, kEmpty);
      }
    }
    last_ = pointer;
  }

  Vec last_;
  // As they were when the drag began, so that one click takes one item.
  std::vector<int> items_;
  std::vector<Point> cells_;
};

class OrderStroke final : public Stroke {
 public:
  OrderStroke(const Level& level, const Brush& brush, const Press& press)
      : Stroke(level, "Change intent", press.view), prefix_(brush.target), start_(press.pointer) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    const std::vector numbers{kind().editor().itemAt(base(), start_, view()),
                              kind().editor().itemAt(base(), pointer, view())};
    next.level = base();
    next.guides.push_back(arrow({start_, pointer}, 0.06F, {0xFFFFFF}));
    if (contains(numbers, -1) || numbers[0] == numbers[1]) return;
    const std::string id = mechanicNaming(prefix_, numbers);
    if (std::erase(next.level.require, id) == 0) next.level.require.push_back(id);
  }

  std::string prefix_;

  Vec start_;
};

}  // namespace

StrokePtr itemStroke(const Level& level, const Brush* brush, const Press& press) {
  return std::make_unique<ItemStroke>(level, brush, press);
}

StrokePtr eraseItemsStroke(const Level& level, const Press& press) {
  return std::make_unique<EraseItemsStroke>(level, press);
}

StrokePtr orderStroke(const Level& level, const Brush& brush, const Press& press) {
  return std::make_unique<OrderStroke>(level, brush, press);
}

}  // namespace parsmith::editor
