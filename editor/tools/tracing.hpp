#pragma once

#include <array>
#include <memory>

#include "core/model/scene.hpp"
#include "editor/tools/photo.hpp"

namespace parsmith::editor {

// A picture of a sketch, laid on the board to draw over. It is no part of the level.
class Tracing {
 public:
  // It starts as large as fits the board.
  Tracing(Photo photo, Box board);

  const std::shared_ptr<const Photo>& photo() const { return photo_; }
  // In board units, clockwise from the picture's top left.
  const std::array<Vec, 4>& corners() const { return corners_; }
  // Where a point of the picture is, each way from 0 to 1. It keeps straight lines straight, as a camera
  // does.
  Vec place(Vec inPicture) const;

  void moveBy(Vec offset);
  // The opposite corner stays, and the others follow.
  void stretch(int corner, Vec to);
  // Only that corner moves, which undoes the slant of a photo.
  void skew(int corner, Vec to);
  void turnRight();
  // Unless they would fold the picture over, or leave nothing to grab.
  void setCorners(const std::array<Vec, 4>& corners);

  friend bool operator==(const Tracing&, const Tracing&) = default;

  // In percent.
  int strength = 35;
  // The pointer moves the picture, and does not draw.
  bool placing = true;

 private:
  std::shared_ptr<const Photo> photo_;
  std::array<Vec, 4> corners_;
};

}  // namespace parsmith::editor
