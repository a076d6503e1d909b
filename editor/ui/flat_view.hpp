#pragma once

#include <functional>
#include <span>

#include "editor/ui/pointing.hpp"

namespace parsmith::ui {

// One level's board on the flat, with its zoom and pan.
class FlatView {
 public:
  // Nothing if the pointer is elsewhere, or is moving the view.
  std::optional<Pointing> point(Box box, bool stroking, bool scrollPans);
  // `onFloor` draws over the bare board, and under all that stands on it.
  void draw(const Scene& scene, std::span<const Shape> marks, Area board, Box box,
            std::span<const unsigned> textures, const std::function<void()>& onFloor);
  render::Camera camera() const { return camera_; }
  void zoom(float factor);
  void fit() { *this = {}; }

 private:
  void scroll(Box box, bool pans);

  // It glides after the scene's bounds when the board changes size.
  std::optional<Box> bounds_;
  float zoom_ = 1;
  Vec pan_;
  bool panning_ = false;
  render::Camera camera_;
  // A stroke keeps the camera that it began with, so that a board that it resizes does not move under it.
  render::Camera pointerCamera_;
};

}  // namespace parsmith::ui
