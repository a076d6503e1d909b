#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "core/model/scene.hpp"

// A picture as nothing but filled and stroked paths, so that every file format shows the same.
namespace parsmith {

struct Path {
  enum class Verb : std::uint8_t { Move, Line, Curve, Close };
  struct Step {
    Verb verb = Verb::Close;
    // A curve has two control points before its end. Others use the first.
    std::array<Vec, 3> points{};
  };

  std::vector<Step> steps;
  Colour colour;
  // With round ends and joins. A path without one is filled.
  float stroke = 0;
  // What it spells, if it is lettering.
  std::string text;
};

enum class Measure : std::uint8_t { Pixels, Millimetres };

struct Figure {
  std::string title;
  Vec size;
  Measure measure = Measure::Pixels;
  Colour ground;
  // Back to front.
  std::vector<Path> paths;
};

// Scales a shape, and then moves it.
Shape placed(Shape shape, float scale, Vec offset);
// The shapes are in the figure's own measure. It fails if there are labels and no font.
Result<Figure> withShapes(Figure figure, const std::vector<Shape>& shapes);

}  // namespace parsmith
