#pragma once

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "render/solid.hpp"

// Between glm, which is slow to compile, and the plain arrays that headers use.
namespace parsmith::render {

inline glm::mat4 toGlm(const Matrix& matrix) { return glm::make_mat4(matrix.data()); }

inline Matrix fromGlm(const glm::mat4& matrix) {
  Matrix plain{};
  std::copy_n(glm::value_ptr(matrix), plain.size(), plain.begin());
  return plain;
}

}  // namespace parsmith::render
