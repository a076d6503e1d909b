#pragma once

#include <span>

#include "editor/ui/pointing.hpp"
#include "render/gl/solid_painter.hpp"

namespace parsmith::ui {

// One level's sheet or stack in three dimensions, with its fold and its orbit.
class SolidView {
 public:
  // Takes the strips that it needs off `box`.
  void drawControls(const Scene& scene, Box& box);
  // Nothing if the pointer is elsewhere, or is turning the view. With `draws`, a drag that starts
  // on the solid is a stroke; any other drag turns it.
  std::optional<Pointing> point(const Scene& scene, Box box, bool draws);
  void draw(render::SolidPainter& painter, const Scene& scene, std::span<const Shape> marks, Box box);

  // Turns to two points of the flat scene, which may be one, unless `ifHidden` and the first is in sight.
  void turnTo(const Scene& scene, Vec point, Vec second, bool ifHidden);
  // Only if it is hidden.
  void turnTo(const Scene& scene, const Brick& brick);
  void zoom(float factor);
  void fit();

 private:
  render::Solid solidOf(const Scene& scene, Box box) const { return {scene, fold_, orbit_, box}; }
  void lookPast(render::Orbit orbit);
  void glide();

  float fold_ = 1;
  float foldGoal_ = 1;
  render::Orbit orbit_ = render::kUsualOrbit;
  render::Orbit orbitGoal_ = render::kUsualOrbit;
  bool orbiting_ = false;
  bool dragged_ = false;
  Vec pressedAt_;
};

}  // namespace parsmith::ui
