#pragma once

#include "core/kinds/tilt/features.hpp"
#include "core/model/scene.hpp"

namespace parsmith::tilt {

// Each runs from 0 to 1 as it happens.
struct CellChange {
  float cleared = 0;
  float broken = 0;
  // For a hatch or a blinking wall.
  float open = 0;
};

// A number is drawn with its marble instead.
void drawFeature(Scene& scene, const Feature& feature, CellChange change);
// As it is before any move.
CellChange startOf(const Feature& feature);
// The marks on the frame.
void drawWraps(Scene& scene, Area board, const Edges& edges);
void drawBar(Scene& scene, Area board, Direction side, float opacity = 1);
Scene pictureOfEdges(const Edges& edges);

// The middle of a side of the frame, and the offsets out from it and along it to its clockwise end.
struct FrameSide {
  FrameSide(Area board, Direction side);

  Vec middle;
  Vec out;
  Vec half;
};

}  // namespace parsmith::tilt
