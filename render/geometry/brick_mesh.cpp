#include "render/geometry/brick_mesh.hpp"

#include <glm/geometric.hpp>
#include <numbers>

#include "render/geometry/matrices.hpp"

namespace parsmith::render {
namespace {

constexpr Colour kArrowInk{0x10131A};

// Convex, and turned to face along `out`.
void addFace(SolidMesh& mesh, std::vector<glm::vec3> corners, glm::vec3 out, Colour colour) {
  if (glm::dot(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), out) < 0)
    std::ranges::reverse(corners);
  out = glm::normalize(out);
  for (std::size_t i = 2; i < corners.size(); ++i) {
    for (const glm::vec3 at : {corners[0], corners[i - 1], corners[i]})
      mesh.vertices.push_back({{at.x, at.y, at.z}, {out.x, out.y, out.z}, channelsOf(colour)});
  }
}

glm::vec3 unit(int axis, float sign = 1) {
  glm::vec3 along(0);
  along[axis % 3] = sign;
  return along;
}

void addBevelledBox(SolidMesh& mesh, glm::vec3 centre, glm::vec3 half, float bevel, Colour colour) {
  // The corner of the face on `axis` that is towards `signs`.
  const auto corner = [&](glm::vec3 signs, int axis) {
    return centre + signs * (half - bevel + unit(axis, bevel));
  };
  for (int axis = 0; axis < 3; ++axis) {
    const glm::vec3 u = unit(axis + 1);
    const glm::vec3 v = unit(axis + 2);
    for (const float sign : {-1.0F, 1.0F}) {
      const glm::vec3 out = unit(axis, sign);
      addFace(mesh,
              {corner(out + u + v, axis), corner(out - u + v, axis), corner(out - u - v, axis),
               corner(out + u - v, axis)},
              out, colour);
      for (const glm::vec3 edge : {out + u, out - u}) {
        if (bevel > 0)
          addFace(mesh,
                  {corner(edge + v, axis), corner(edge - v, axis), corner(edge - v, axis + 1),
                   corner(edge + v, axis + 1)},
                  edge, colour);
        for (const glm::vec3 tip : {edge + v, edge - v}) {
          if (bevel > 0 && axis == 0)
            addFace(mesh, {corner(tip, 0), corner(tip, 1), corner(tip, 2)}, tip, colour);
        }
      }
    }
  }
}

// An arrow on each side, a dot on the face that leads, and a cross on the one that trails.
void addArrows(SolidMesh& mesh, glm::vec3 centre, glm::vec3 half, glm::vec3 ahead) {
  for (int face = 0; face < 6; ++face) {
    const glm::vec3 out = unit(face, face < 3 ? 1 : -1);
    const glm::vec3 middle = centre + out * (half + 0.006F);
    const float facing = glm::dot(out, ahead);
    const glm::vec3 u = facing == 0 ? ahead : unit(face + 1);
    const glm::vec3 v = glm::cross(out, u);
    const auto add = [&](const std::vector<Vec>& points) {
      std::vector<glm::vec3> corners;
      corners.reserve(points.size());
      for (const Vec point : points) corners.push_back(middle + u * point.x + v * point.y);
      addFace(mesh, std::move(corners), out, kArrowInk);
    };
    if (facing == 0) {
      add({{0.3F, 0}, {0.02F, 0.21F}, {0.02F, -0.21F}});
      add({{0.02F, 0.06F}, {-0.26F, 0.06F}, {-0.26F, -0.06F}, {0.02F, -0.06F}});
    } else if (facing > 0) {
      std::vector<Vec> dot;
      for (int degrees = 0; degrees < 360; degrees += 20)
        dot.push_back(Vec::atAngle(static_cast<float>(degrees)) * 0.14F);
      add(dot);
    } else {
      add({{0.18F, 0.13F}, {0.13F, 0.18F}, {-0.18F, -0.13F}, {-0.13F, -0.18F}});
      add({{0.18F, -0.13F}, {0.13F, -0.18F}, {-0.18F, 0.13F}, {-0.13F, 0.18F}});
    }
  }
}

void addCage(SolidMesh& mesh, const Extent& box, float thickness, Colour colour) {
  for (int axis = 0; axis < 3; ++axis) {
    for (const Vec side : {Vec{1, 1}, Vec{1, -1}, Vec{-1, 1}, Vec{-1, -1}}) {
      const glm::vec3 at = box.centre + (unit(axis + 1, side.x) + unit(axis + 2, side.y)) * box.half;
      addBevelledBox(mesh, at, unit(axis) * box.half + thickness, 0, colour);
    }
  }
}

}  // namespace

void addStack(SolidMesh& mesh, const Scene& scene) {
  const Stack& stack = scene.stack;
  const auto layer = static_cast<float>(stack.layer);
  addCage(mesh, extentOf(Box::of(stack.area), 0, static_cast<float>(stack.depth)), 0.008F, {0x39414F});
  if (stack.layer >= 0)
    addCage(mesh, extentOf(Box::of(stack.area).inset(-0.04F), layer, 1), 0.018F, {0x5A8DD9});
  for (const Brick& brick : stack.bricks) {
    const Extent box = extentOf(brick.face, brick.z, brick.depth);
    const bool elsewhere = stack.layer >= 0 && (layer < brick.z || layer >= brick.z + brick.depth);
    // The light makes a face that it falls on half as bright again.
    Colour colour = brick.colour.mixedWith({0}, elsewhere ? 0.58F : 0.3F);
    if (brick.pick == scene.lifted) {
      colour = colour.mixedWith({0xFFFFFF}, 0.45F);
      addCage(mesh, box, 0.03F, {0xF2BE5C});
    }
    addBevelledBox(mesh, box.centre, box.half - 0.03F, 0.06F, colour);
    addArrows(mesh, box.centre, box.half - 0.03F, {brick.arrow[0], -brick.arrow[1], -brick.arrow[2]});
  }
}

}  // namespace parsmith::render
