#pragma once

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "render/geometry/solid.hpp"

// Between glm, which is slow to compile, and the plain arrays that headers use.
namespace parsmith::render {

inline glm::mat4 toGlm(const Matrix& matrix) { return glm::make_mat4(matrix.data()); }

inline glm::vec3 toGlm(const Vec3& point) { return {point[0], point[1], point[2]}; }
inline Vec3 fromGlm(glm::vec3 point) { return {point.x, point.y, point.z}; }

inline Matrix fromGlm(const glm::mat4& matrix) {
  Matrix plain{};
  std::copy_n(glm::value_ptr(matrix), plain.size(), plain.begin());
  return plain;
}

// A box in the solid's space.
struct Extent {
  glm::vec3 centre;
  glm::vec3 half;
};

inline Extent extentOf(Box face, float z, float depth) {
  return {{face.centre().x, -face.centre().y, -z - depth / 2},
          {face.size().x / 2, face.size().y / 2, depth / 2}};
}

}  // namespace parsmith::render
