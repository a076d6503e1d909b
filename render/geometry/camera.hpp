#pragma once

#include "core/model/scene.hpp"

namespace parsmith::render {

// Maps board units to pixels, alike on both axes.
struct Camera {
  // Where the board's 0,0 is on screen.
  Vec origin;
  float scale = 1;

  // All of `bounds`, centred in `viewport` and no larger than `largestScale`.
  static Camera fitting(Box bounds, Box viewport, float largestScale = 1e6F);

  Vec toScreen(Vec point) const { return origin + point * scale; }
  Box toScreen(Box box) const { return {toScreen(box.min), toScreen(box.max)}; }
  Vec toBoard(Vec pixel) const { return (pixel - origin) * (1 / scale); }
  // A little smaller about `pixel`, so that each of `grain` parts of a unit is a whole number of pixels.
  Camera snappedAt(Vec pixel, int grain) const;
  // Whatever is under `pixel` stays there.
  Camera zoomedAt(Vec pixel, float factor) const {
    return {pixel + (origin - pixel) * factor, scale * factor};
  }
};

}  // namespace parsmith::render
