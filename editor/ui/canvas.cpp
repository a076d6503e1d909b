#include "editor/ui/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/ui/board_marks.hpp"
#include "editor/ui/canvas_bars.hpp"
#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;

Scene sceneOf(Tab& tab) {
  if (const editor::PlaySession* game = tab.play()) return game->scene();
  if (const editor::Replay* replay = tab.replay()) return replay->scene();
  return tab.kind().describe(tab.level());
}

// The side of the board whose frame is under the pointer.
std::optional<Direction> edgeAt(const Tab& tab, Vec point) {
  const Box board = Box::of(tab.level().bounds());
  if (board.contains(point) || !board.inset(-0.3F).contains(point)) return std::nullopt;
  const Vec outside = point - Vec{std::clamp(point.x, board.min.x, board.max.x),
                                  std::clamp(point.y, board.min.y, board.max.y)};
  if (std::abs(outside.x) > std::abs(outside.y)) return outside.x > 0 ? Direction::Right : Direction::Left;
  return outside.y > 0 ? Direction::Down : Direction::Up;
}

void play(editor::PlaySession& game, const render::Camera& camera, const Touch& state) {
  const Vec at = camera.toBoard(pointer());
  if (state.pressed && ImGui::IsMouseDown(ImGuiMouseButton_Left)) game.grab(at);
  game.dragTo(at);
  if (!state.held) game.drop();
  if (state.hovered && game.position().standing() == Standing::Playing) {
    if (game.position().scene().pickAt(at) != kNoPick) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    frame().status = "Drag a block to move it. Playing never changes the level.";
  }
  if (game.drag() != nullptr && game.drag()->isStuck()) frame().status = "That block has nowhere to go.";
}

}  // namespace

void Canvas::zoom(int tabId, float factor) {
  View& view = views_[tabId];
  const float zoomed = std::clamp(view.zoom * factor, 0.3F, 6.0F);
  view.pan = view.pan * (zoomed / view.zoom);
  view.zoom = zoomed;
}

render::Camera Canvas::aim(View& view, Box sceneBounds, Box box) {
  Box shown = view.bounds.value_or(sceneBounds);
  const float share = std::min(1.0F, std::min(ImGui::GetIO().DeltaTime, 0.04F) * 16);
  shown = {shown.min + (sceneBounds.min - shown.min) * share,
           shown.max + (sceneBounds.max - shown.max) * share};
  if ((shown.size() - sceneBounds.size()).length() < 0.01F) {
    shown = sceneBounds;
  } else {
    wakeIn(0);
  }
  view.bounds = shown;
  render::Camera camera =
      render::Camera::fitting(shown, box.inset(px(6)), px(132)).zoomedAt(box.centre(), view.zoom);
  // However far it is dragged, the board stays in sight.
  const Vec reach = (box.size() + shown.size() * (camera.scale * 0.5F)) * 0.5F;
  view.pan = {std::clamp(view.pan.x, -reach.x, reach.x), std::clamp(view.pan.y, -reach.y, reach.y)};
  camera.origin = camera.origin + view.pan;
  return camera;
}

// Returns whether it has the pointer.
bool Canvas::navigate(const Tab& tab, Box box, const Touch& state) {
  View& view = views_[tab.id()];
  if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0 && state.hovered && !state.held) {
    const float before = view.zoom;
    zoom(tab.id(), std::pow(1.15F, wheel));
    view.pan = view.pan + (pointer() - box.centre()) * (1 - view.zoom / before);
  }
  if (state.pressed) panning_ = frame().spaceHeld || ImGui::IsMouseDown(ImGuiMouseButton_Middle);
  panning_ = panning_ && state.held;
  if (panning_ && !state.pressed) view.pan = view.pan + vec(ImGui::GetIO().MouseDelta);
  const bool hasPointer = panning_ || (frame().spaceHeld && state.hovered && !state.held);
  if (hasPointer) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  return hasPointer;
}

void Canvas::continueStroke(const Context& context, const render::Camera& camera, const Touch& state) {
  Tab& tab = context.tab;
  const bool floating = tab.isFloating();
  if (floating) strokeCamera_ = camera;
  if (!floating || state.hovered) {
    for (const Vec passed : frame().trail) tab.moveStroke(strokeCamera_.toBoard(passed));
    tab.moveStroke(strokeCamera_.toBoard(pointer()));
  }
  const std::string remark = tab.stroke()->preview().remark;
  frame().status = remark.empty() ? tab.stroke()->preview().name + ". Esc cancels." : remark;
  if (floating && state.pressed && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    tab.cancelStroke();
  } else if (floating ? state.pressed : !state.held) {
    tab.endStroke();
    if (!remark.empty()) context.workspace.prompts().notify(remark);
  }
}

void Canvas::startStroke(Tab& tab, const render::Camera& camera, const Touch& state) {
  const Vec at = camera.toBoard(pointer());
  const auto edge = edgeAt(tab, at);
  const editor::Press press{tab.tool(), at, ImGui::IsMouseDown(ImGuiMouseButton_Right), tab.selection()};
  editor::StrokePtr stroke = edge ? editor::beginResize(tab.kind(), tab.level(), *edge)
                                  : editor::beginStroke(tab.kind(), tab.level(), press);
  const Brush* brush = editor::findBrush(tab.kind().schema(), tab.tool());
  frame().status = (brush != nullptr ? brush->help + "  " : "") +
                   "The wheel zooms; drag with Space held to move the view.";
  if (edge) frame().status = "Drag the frame to resize the board.";
  if (edge) ImGui::SetMouseCursor(isSideways(*edge) ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (state.pressed) {
    strokeCamera_ = camera;
    tab.begin(std::move(stroke));
    tab.moveStroke(at);
  } else if (!state.held) {
    // Just after a stroke, a ghost of the next one would look like part of it.
    if (ghostOffAt_ != at.cell()) ghostOffAt_.reset();
    drawHover(tab, camera, at, edge, ghostOffAt_ ? nullptr : stroke.get());
  }
}

void Canvas::draw(const Context& context, Box box) {
  Tab& tab = context.tab;
  const Region region("canvas", box, false);
  drawToolbar(context, cutTop(box, px(44)));
  box = padded(box, px(4), 0);
  cutBottom(box, px(4));
  fill(box, colour::kCanvas, px(6));
  const Box boardBox = box;
  drawBanner(context, cutTop(box, px(38)));
  const Touch state = touchWithAnyButton("canvas", boardBox);

  ImGui::PushClipRect(im(box.min), im(box.max), true);
  View& view = views_[tab.id()];
  const Scene scene = sceneOf(tab);
  const render::Camera camera = aim(view, scene.bounds, box);
  for (const Shape& shape : scene.shapes) needCharacters(shape.text);
  painterFor(camera).paint(scene.shapes);
  drawMarks(tab, scene, camera);
  const Area board = tab.level().bounds();
  mark("board", camera.toScreen(Box::of(board)), fmt::format("{} {}", board.width, board.height),
       view.bounds == scene.bounds);

  if (navigate(tab, box, state)) {
    frame().status = "Drag to move the view.";
  } else if (editor::PlaySession* game = tab.play()) {
    play(*game, camera, state);
  } else if (tab.replay() != nullptr) {
    if (state.hovered) frame().status = "Click the board to go back to editing.";
    if (state.pressed) tab.backToEditing();
  } else if (tab.stroke() != nullptr) {
    continueStroke(context, camera, state);
    ghostOffAt_ = camera.toBoard(pointer()).cell();
  } else if (state.hovered) {
    startStroke(tab, camera, state);
  }
  ImGui::PopClipRect();
}

}  // namespace parsmith::ui
