#include "editor/ui/board_pointer.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "editor/ui/board_marks.hpp"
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

}  // namespace

std::vector<Shape> BoardPointer::startStroke(Tab& tab, const Pointing& pointing, Vec at) {
  const auto edge = edgeAt(tab, at);
  const editor::Press press{
      tab.tool(),      at,        ImGui::IsMouseDown(ImGuiMouseButton_Right), tab.selection(),
      tab.paintMode(), tab.view()};
  editor::StrokePtr stroke;
  // Over an item there is no ghost to make.
  if (pointing.touch.pressed || tab.kind().editor().itemAt(tab.level(), at, tab.view()) < 0)
    stroke = edge ? editor::beginResize(tab.level(), *edge) : editor::beginStroke(tab.level(), press);
  const Brush* brush = editor::findBrush(tab.kind().schema(), tab.tool());
  frame().status = (brush != nullptr ? brush->help + "  " : "") +
                   (pointing.leaps ? "The wheel zooms; drag the background to turn the view."
                                   : "The wheel zooms; drag with Space held to move the view.");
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
