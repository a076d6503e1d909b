// A rule's cells, before and after.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/game/modifiers.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {
namespace {

using editor::CellPlace;

class RuleDrawing {
 public:
  RuleDrawing(const Context& context, int index, bool isOpen)
      : context_(&context),
        design_(&designOf(context)),
        rule_(&*design_->rules[index].picture),
        index_(index),
        isOpen_(isOpen) {}

  void draw() {
    const float room = rowSpace().size().x;
    const bool hasAfter = isOpen_ || !rule_->after.empty();
    tile_ = px(isOpen_ ? 40 : 30);
    if (!isOpen_ && (hasAfter ? 2 * sideWidth() + px(30) : sideWidth()) <= room) {
      Box row = nextRow(tile_ + 2 * margin(), px(5));
      drawSide(false, row);
      if (!hasAfter) return;
      drawText(cutLeft(row, px(30)), icon::kThen, {colour::kMuted, Font::Body, Align::Centre});
      return drawSide(true, row);
    }
    while (tile_ > px(15) && sideWidth() + px(46) > room) tile_ -= px(5);
    for (const bool after : {false, true}) {
      if (after && !hasAfter) break;
      Box row = nextRow(tile_ + 2 * margin(), px(5));
      drawText(cutLeft(row, px(46)), after ? "After" : "Before", smallPrint());
      drawSide(after, row);
    }
  }

 private:
  static float margin() { return px(4); }
  float addWidth() const { return isOpen_ ? px(26) : 0; }

  // The same on both sides, so that the cells line up.
  float cellWidth(int row, int cell) const {
    const auto things = std::max({std::size_t{1}, editor::cellAt(*rule_, {false, row, cell}).things.size(),
                                  editor::cellAt(*rule_, {true, row, cell}).things.size()});
    return static_cast<float>(things) * (tile_ + margin()) + margin();
  }

  float sideWidth() const {
    float width = -px(30);
    for (int row = 0; row < sizeOf(rule_->before); ++row) {
      width += px(30) + addWidth();
      for (int cell = 0; cell < sizeOf(rule_->before[row]); ++cell) width += cellWidth(row, cell) + px(5);
    }
    return width;
  }

  void drawSide(bool after, Box& line) const {
    for (int row = 0; row < sizeOf(rule_->before); ++row) {
      if (row > 0) drawText(cutLeft(line, px(30)), "and", {colour::kMuted, Font::Small, Align::Centre});
      for (int cell = 0; cell < sizeOf(rule_->before[row]); ++cell)
        drawCell({after, row, cell}, cutLeft(line, cellWidth(row, cell), px(5)));
      const Box add = middleBand(cutLeft(line, addWidth()), px(26));
      if (isOpen_ && !after &&
          button(fmt::format("add-cell:{}", row), add,
                 {icon::kPlus, Look::Quiet, true, "Add a cell to the row."})) {
        editLater(*context_, "Add cell", SetRule{index_, editor::withCellAdded(*rule_, row)},
                  [&view = context_->game, place = CellPlace{false, row, sizeOf(rule_->before[row])}] {
                    view.cell = place;
                  });
      }
    }
  }

  void drawCell(CellPlace place, Box box) const {
    GameView& view = context_->game;
    const PictureCell& cell = editor::cellAt(*rule_, place);
    const bool selected = isOpen_ && view.cell == place;
    const Touch state = touch(
        fmt::format("cell:{}:{}:{}:{}", index_, place.after ? "after" : "before", place.row, place.cell), box,
        selected ? "selected" : "");
    fill(box, state.hovered ? colour::kHover : colour::kWindow, px(5));
    outline(box, selected ? colour::kAccent : colour::kFaint, px(5), selected ? px(2) : 1);
    if (cell.gap) drawText(box, "• • •", {colour::kMuted, Font::Small, Align::Centre});
    if (state.hovered)
      frame().status = cell.things.empty()
                           ? "Click to put something in this cell. Left empty, it matches any cell."
                           : "Click to change this cell.";
    std::string picked = cell.things.empty() ? "" : cell.things.front().name;
    Box rest = box.inset(margin());
    cutLeft(rest, std::round((rest.size().x + margin() -
                              static_cast<float>(cell.things.size()) * (tile_ + margin())) /
                             2));
    for (const RuleThing& thing : cell.things) {
      const Box tile = cutLeft(rest, tile_, margin());
      drawThing(thing, tile);
      if (selected && cell.things.size() > 1 && view.thing == thing.name)
        outline(tile, colour::kText, 0, px(2));
      if (!state.hovered || !tile.contains(pointer())) continue;
      picked = thing.name;
      tooltip(thing.modifier == Modifier::None ? thing.name
                                               : thing.name + "\n" + lookOf(thing.modifier).help);
    }
    if (!state.clicked) return;
    view.openRule(index_);
    view.cell = place;
    view.thing = picked;
  }

  void drawThing(const RuleThing& thing, Box tile) const {
    drawScene(design_->pictures.at(thing.name), tile);
    if (thing.modifier == Modifier::None) return;
    const OnBoard onBoard;
    const ModifierLook& look = lookOf(thing.modifier);
    if (thing.modifier == Modifier::Absent) {
      fill(tile, colour::kWindow.faded(0.35F));
      const Box cross = tile.inset(px(3));
      painterFor({}).paint(line({cross.min, cross.max}, px(3), colour::kBad));
      return painterFor({}).paint(
          line({{cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}}, px(3), colour::kBad));
    }
    // Round for a way that turns with the rule, and square for one that does not.
    const Box badge = Box::centred(tile.max - Vec{px(5), px(5)}, {px(18), px(18)});
    fill(badge, look.fixed ? colour::kWarning : colour::kAccent, look.fixed ? px(3) : px(9));
    drawText(badge, look.icon, {colour::kWindow, Font::Small, Align::Centre});
  }

  const Context* context_;
  const GameDesign* design_;
  const RulePicture* rule_;
  int index_;
  bool isOpen_;
  float tile_ = 0;
};

}  // namespace

void drawRule(const Context& context, int index, bool isOpen) { RuleDrawing(context, index, isOpen).draw(); }

}  // namespace parsmith::ui
