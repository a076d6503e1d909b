#pragma once

#include <span>
#include <vector>

#include "render/geometry/solid.hpp"

namespace parsmith::render {

struct Vertex {
  Vec3 position;
  Vec3 normal;
  std::array<float, 4> colour;
  // For a decal: this point, from its box's centre, and half the box's size.
  std::array<float, 4> box;
  // For a decal: radius, stroke and blur, and 1. All 0 for a body.
  std::array<float, 4> style;
  friend bool operator==(const Vertex&, const Vertex&) = default;
};

// Triangles: first a bevelled slab for each facet and a box for each brick, then the flat scene's boxes laid
// on their tops.
struct SolidMesh {
  std::vector<Vertex> vertices;
  std::size_t firstDecal = 0;
};

std::array<float, 4> channelsOf(Colour colour);
// `marks` are drawn over the scene's own shapes.
SolidMesh meshOf(const Solid& solid, std::span<const Shape> marks);

}  // namespace parsmith::render
