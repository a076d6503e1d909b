#pragma once

#include <map>
#include <optional>

#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {

// The board, and the pointer's work on it: drawing, playing, zooming and panning.
class Canvas {
 public:
  void draw(const Context& context, Box box);
  void zoom(int tabId, float factor);
  void fit(int tabId) { views_.erase(tabId); }

 private:
  struct View {
    // It glides after the scene's bounds when the board changes size.
    std::optional<Box> bounds;
    float zoom = 1;
    Vec pan;
  };

  static render::Camera aim(View& view, Box sceneBounds, Box box);
  bool navigate(const editor::Tab& tab, Box box, const Touch& state);
  void startStroke(editor::Tab& tab, const render::Camera& camera, const Touch& state);
  void continueStroke(const Context& context, const render::Camera& camera, const Touch& state);

  std::map<int, View> views_;
  // A stroke keeps the camera that it began with, so that a board that it resizes does not move under it.
  render::Camera strokeCamera_;
  std::optional<Point> ghostOffAt_;
  bool panning_ = false;
};

}  // namespace parsmith::ui
