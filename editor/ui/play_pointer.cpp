#include "editor/ui/play_pointer.hpp"

#include <imgui.h>

#include "core/kind/position.hpp"
#include "editor/ui/board_marks.hpp"

namespace parsmith::ui {
namespace {

void playByDragging(PlaySession& game, const Pointing& pointing, Vec at) {
  if (pointing.touch.pressed && ImGui::IsMouseDown(ImGuiMouseButton_Left)) game.grab(at);
  game.dragTo(at);
  const bool stuck = game.drag() != nullptr && game.drag()->isStuck();
  frame().status =
      stuck ? "That block has nowhere to go." : "Drag a block to move it. Playing never changes the level.";
}

void playByPointing(PlaySession& game, const Pointing& pointing) {
  // On a stack a drag turns the view, so only a tap counts.
  const Vec at = pointing.at.value_or(Vec{});
  if (pointing.brick ? pointing.tapped : pointing.touch.pressed)
    game.press(at, ImGui::IsMouseDown(ImGuiMouseButton_Right));
  game.pointAt(at, pointing.brick ? std::optional(pointing.brick->pick) : std::nullopt);
  frame().status = game.response().text;
  if (game.response().turn) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

std::vector<Shape> play(const Schema& schema, PlaySession& game, const Pointing& pointing) {
  if (schema.playGesture == PlayGesture::Point) {
    if (pointing.at || pointing.brick) playByPointing(game, pointing);
    return {};
  }
  if (game.position().standing() != Standing::Playing) return {};
  const Scene scene = game.position().scene();
  const PickId pick = pointing.at ? scene.pickAt(*pointing.at) : kNoPick;
  if (pick != kNoPick) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (schema.playGesture == PlayGesture::Drag) {
    if (pointing.at) playByDragging(game, pointing, *pointing.at);
    return {};
  }
  if (pointing.tapped) game.choose(pick);
  frame().status =
      game.held() == kNoPick
          ? "Click a piece to pull it out. Drag the 3D view to turn it."
          : "Click it again to turn it, another of its sort to swap them, or the background to put it back.";
  return outlineOfPiece(scene, pick, colour::kText.faded(0.55F));
}

}  // namespace

std::vector<Shape> playWithPointer(const Schema& schema, PlaySession& game,
                                   const std::optional<Pointing>& pointing) {
  auto hover = pointing ? play(schema, game, *pointing) : std::vector<Shape>();
  if (!ImGui::IsAnyMouseDown()) game.drop();
  if (!pointing || (!pointing->at && !pointing->brick)) game.pointAway();
  return hover;
}

}  // namespace parsmith::ui
