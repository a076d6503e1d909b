#include "editor/ui/board_pointer.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "editor/ui/board_marks.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/play_pointer.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;

// The side of the board whose frame is at the point.
std::optional<Direction> edgeAt(const Tab& tab, Vec point) {
  const Box board = Box::of(tab.level().bounds());
  if (!tab.kind().schema().hasFrame() || board.contains(point) || !board.inset(-0.3F).contains(point))
    return std::nullopt;
  const Vec outside = point - Vec{std::clamp(point.x, board.min.x, board.max.x),
                                  std::clamp(point.y, board.min.y, board.max.y)};
  return directionOf(outside);
}

void continueStroke(const Context& context, const std::optional<Pointing>& pointing) {
  Tab& tab = context.tab;
  for (const Vec passed : pointing ? pointing->way : std::vector<Vec>())
    tab.moveStroke(passed, pointing->leaps);
  const std::string remark = tab.stroke()->preview().remark;
  frame().status = remark.empty() ? tab.stroke()->preview().name + ". Esc cancels." : remark;
  const bool pressed = pointing && pointing->touch.pressed;
  if (tab.isFloating() && pressed && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    tab.cancelStroke();
  } else if (tab.isFloating() ? pressed : !ImGui::IsAnyMouseDown()) {
    tab.endStroke();
    if (!remark.empty()) context.workspace.prompts().notify(remark);
  }
}

void pickFromBoard(Tab& tab, const Pointing& pointing, Vec at) {
  const Brush* brush = editor::brushAt(tab.level(), at, tab.view());
  frame().status =
      brush != nullptr ? "Click to pick " + brush->label + "." : "There is nothing to pick here.";
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (brush != nullptr && pointing.touch.pressed) tab.pickTool(brush->id);
}

}  // namespace

std::vector<Shape> BoardPointer::startStroke(Tab& tab, const Pointing& pointing, Vec at) {
  if (ImGui::GetIO().KeyAlt) {
    pickFromBoard(tab, pointing, at);
    return {};
  }
  const auto edge = edgeAt(tab, at);
  const editor::Press press{.tool = tab.tool(),
                            .pointer = at,
                            .erasing = ImGui::IsMouseDown(ImGuiMouseButton_Right),
                            .selection = tab.selection(),
                            .paintMode = tab.paintMode(),
                            .view = tab.view(),
                            .mirrors = tab.mirrors(),
                            .lineFrom = ImGui::GetIO().KeyShift ? tab.lastCell() : std::nullopt};
  if (pointing.touch.pressed)
    menuIsDue_ = press.erasing && press.selection && press.selection->contains(at.cell());
  if (menuIsDue_) return {};
  editor::StrokePtr stroke;
  // Over an item there is no ghost to make.
  if (pointing.touch.pressed || tab.kind().editor().itemAt(tab.level(), at, tab.view()) < 0)
    stroke = edge ? editor::beginResize(tab.level(), *edge) : editor::beginStroke(tab.level(), press);
  const Brush* brush = editor::findBrush(tab.kind().schema(), tab.tool());
  frame().status = (brush != nullptr ? brush->help + "  " : "") +
                   (pointing.leaps ? "The wheel zooms; drag the background to turn the view."
                                   : "Alt-click picks a tool; drag with Space held to move the view.");
  if (edge) {
    frame().status = "Drag the frame to resize the board.";
    ImGui::SetMouseCursor(isSideways(*edge) ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  }
  if (pointing.touch.pressed) {
    tab.begin(std::move(stroke));
    tab.moveStroke(at, pointing.leaps);
    return {};
  }
  if (pointing.touch.held) return {};
  if (ghostOffAt_ != at.cell()) ghostOffAt_.reset();
  return hoverMarks(tab, at, edge, ghostOffAt_ ? nullptr : stroke.get());
}

std::vector<Shape> BoardPointer::act(const Context& context, const std::optional<Pointing>& pointing) {
  Tab& tab = context.tab;
  contextMenu("selection", !ImGui::IsAnyMouseDown() && std::exchange(menuIsDue_, false), [&] {
    context.commands.menuItems(
        {"cut", "copy", "paste", "delete", "", "turn-left", "turn-right", "mirror-across", "mirror-down"});
  });
  if (pointing && pointing->at && tab.kind().schema().hasFrame() &&
      tab.stage().contains(pointing->at->cell()))
    frame().cell = pointing->at->cell();
  if (PlaySession* game = tab.play()) return playWithPointer(tab.kind().schema(), *game, pointing);
  if (tab.stroke() != nullptr) {
    continueStroke(context, pointing);
    if (pointing && pointing->at) ghostOffAt_ = pointing->at->cell();
  } else if (pointing && tab.replay() != nullptr) {
    frame().status = "Click the board to go back to editing.";
    if (pointing->tapped) tab.backToEditing();
  } else if (pointing && pointing->at) {
    return startStroke(tab, *pointing, *pointing->at);
  } else if (pointing) {
    frame().status = pointing->brick ? "Click to go to this block's layer. Drag to turn the view."
                                     : "Drag to turn the view. The wheel zooms.";
    const auto layers = tab.kind().views(tab.level());
    if (pointing->brick && pointing->tapped)
      tab.setView(layers[std::min(static_cast<std::size_t>(pointing->brick->z), layers.size() - 1)].value);
  }
  return {};
}

}  // namespace parsmith::ui
