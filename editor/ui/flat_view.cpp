#include "editor/ui/flat_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {

void FlatView::zoom(float factor) {
  const float zoomed = std::clamp(zoom_ * factor, 0.3F, 6.0F);
  pan_ = pan_ * (zoomed / zoom_);
  zoom_ = zoomed;
}

void FlatView::scroll(Box box, bool pans) {
  const ImGuiIO& io = ImGui::GetIO();
  // Windows sends a pinch as the wheel with Ctrl.
  const bool zooms = io.KeyCtrl || !pans;
  pan_ = pan_ + Vec{io.MouseWheelH, zooms ? 0 : io.MouseWheel} * px(40);
  const float before = zoom_;
  if (zooms) zoom(std::pow(1.15F, io.MouseWheel));
  pan_ = pan_ + (pointer() - box.centre()) * (1 - zoom_ / before);
}

std::optional<Pointing> FlatView::point(Box box, bool stroking, bool scrollPans) {
  const Touch state = touchWithAnyButton("canvas", box);
  const bool released = ImGui::IsItemDeactivated();
  if (state.hovered && !state.held) scroll(box, scrollPans);
  if (state.pressed) panning_ = frame().spaceHeld || ImGui::IsMouseDown(ImGuiMouseButton_Middle);
  if (panning_ && !state.pressed) pan_ = pan_ + vec(ImGui::GetIO().MouseDelta);
  if (std::exchange(panning_, panning_ && state.held) ||
      (frame().spaceHeld && state.hovered && !state.held)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    frame().status = "Drag to move the view.";
    return std::nullopt;
  }
  if (!bounds_ || (!state.hovered && !state.held && !released)) return std::nullopt;
  if (!stroking) pointerCamera_ = camera_;
  Pointing pointing{.touch = state,
                    .at = pointerCamera_.toBoard(pointer()),
                    .tapped = state.clicked && ImGui::IsMouseReleased(ImGuiMouseButton_Left)};
  for (const Vec passed : frame().trail) pointing.way.push_back(pointerCamera_.toBoard(passed));
  pointing.way.push_back(*pointing.at);
  return pointing;
}

void FlatView::draw(const Scene& scene, std::span<const Shape> marks, Area board, Box box,
                    std::span<const unsigned> textures, const std::function<void()>& onFloor) {
  // Pixel art fills its board to the edge, and the frame's grips need room.
  const Box wanted = scene.grain > 0 ? scene.bounds.inset(-0.3F) : scene.bounds;
  Box shown = bounds_.value_or(wanted);
  const float share = std::min(ImGui::GetIO().DeltaTime, 0.04F) * 16;
  shown = {shown.min + (wanted.min - shown.min) * share, shown.max + (wanted.max - shown.max) * share};
  if ((shown.size() - wanted.size()).length() < 0.01F) shown = wanted;
  if (shown != wanted) wakeIn(0);
  bounds_ = shown;
  camera_ = render::Camera::fitting(shown, box.inset(px(6)), px(132)).zoomedAt(box.centre(), zoom_);
  // However far it is dragged, the board stays in sight.
  const Vec reach = (box.size() + shown.size() * (camera_.scale * 0.5F)) * 0.5F;
  pan_ = {std::clamp(pan_.x, -reach.x, reach.x), std::clamp(pan_.y, -reach.y, reach.y)};
  camera_.origin = camera_.origin + pan_;
  camera_ = camera_.snappedAt(box.centre() + pan_, scene.grain);

  for (const Shape& shape : scene.shapes) needCharacters(shape.text);
  ImGui::PushClipRect(im(box.min), im(box.max), true);
  const std::vector<Shape> shapes = scene.flatShapes();
  const std::size_t floor = std::min(scene.floor, shapes.size());
  // A greyed board is drawn solid and then veiled, since faded shapes would show through each other.
  const float opacity = ImGui::GetStyle().Alpha;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  painterFor(camera_).with(textures).paint(std::span(shapes).first(floor));
  onFloor();
  painterFor(camera_).with(textures).paint(std::span(shapes).subspan(floor));
  painterFor(camera_).paint(marks);
  if (opacity < 1) fill(camera_.toScreen(Box::of(board)), colour::kCanvas.faded(1 - opacity));
  ImGui::PopStyleVar();
  ImGui::PopClipRect();
  mark("board", camera_.toScreen(Box::of(board)), fmt::format("{} {}", board.width, board.height),
       shown == wanted);
}

}  // namespace parsmith::ui
