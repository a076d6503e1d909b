#pragma once

#include <vector>

#include "render/geometry/camera.hpp"
#include "render/geometry/solid.hpp"

// Pictures as lists of numbers, which the page reads straight from the module's memory. Each starts with its
// own length.
namespace parsmith::web {

// For page/flat_painter.ts, in pixels. A shape is its form, colour, opacity, box, radius, stroke, picture and
// turn, and then a count and so many numbers: its points, or its text's characters.
std::vector<float> flatListOf(const Scene& scene, render::Camera camera);
// For page/solid_painter.ts: the first vertex that is a decal, the view, the projection, and the vertices.
std::vector<float> solidListOf(const render::Solid& solid);

}  // namespace parsmith::web
