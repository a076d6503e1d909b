// Turning, mirroring and nudging the board, the selection or a paste.
#include "core/kind/editing.hpp"
#include "core/kind/item_checks.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/model/locks.hpp"
#include "editor/tabs/tab.hpp"
#include "editor/tools/turning.hpp"

namespace parsmith::editor {

bool Tab::canTransform(Symmetry symmetry) const {
  const Schema& schema = kind().schema();
  const bool turns = schema.turns || (transformsPart() && !schema.hasFrame());
  return (turns || !isTurn(symmetry)) && checkItems(schema, level()).empty();
}

bool Tab::transformsPart() const { return isFloating() || (selection_ && selection_ != stage()); }

std::string Tab::transform(Symmetry symmetry) {
  if (transformsPart()) return transformPart(symmetry);
  settleStroke();
  selection_.reset();
  // All of the level turns together, so there is nothing to carry over.
  Level image = settled(kind().editor().transform(document_.committed(), symmetry));
  auto locks = lockedCells(kind().schema(), level());
  for (Point& cell : locks) cell = imageOf(cell, stage(), symmetry);
  setLockedCells(kind().schema(), image, locks);
  document_.commit(isTurn(symmetry) ? "Turn board" : "Mirror board", std::move(image));
  return {};
}

std::string Tab::transformPart(Symmetry symmetry) {
  if (isFloating()) {
    stroke_->transform(symmetry);
    moveStroke(stroke_->pointer());
    return {};
  }
  cancelStroke();
  auto image = transformArea(level(), selection_.value_or(stage()), symmetry, view_);
  if (!image) return "There is no room for that. Cut it and paste it, and it can be turned while it floats.";
  if (const std::string fault = kind().schema().mostItems > 0 ? faultAddedTo(level(), image->level) : "";
      !fault.empty())
    return "That would break a rule. " + fault;
  edit(isTurn(symmetry) ? "Turn selection" : "Mirror selection", std::move(image->level));
  selection_ = image->area;
  return {};
}

std::string Tab::nudge(Direction way) {
  if (isFloating()) {
    stroke_->nudge(stepOf(way));
    moveStroke(stroke_->pointer());
    return {};
  }
  if (stroke_ || !selection_) return {};
  const Vec corner = Vec::centreOf(selection_->corner());
  begin(
      beginStroke(level(), {.tool = kSelectTool, .pointer = corner, .selection = selection_, .view = view_}));
  moveStroke(corner + Vec::of(stepOf(way)));
  std::string refusal = stroke_ ? stroke_->preview().remark : "";
  endStroke();
  return refusal;
}

}  // namespace parsmith::editor
