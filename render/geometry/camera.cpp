#include "render/geometry/camera.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace parsmith::render {

Camera Camera::fitting(Box bounds, Box viewport, float largestScale) {
  // Neither an empty board nor a squeezed panel may make the scale zero or infinite.
  const auto sizeOf = [](Box box) { return glm::max(glm::vec2(box.size().x, box.size().y), 0.01F); };
  const glm::vec2 ratio = sizeOf(viewport) / sizeOf(bounds);
  const float scale = glm::min(glm::min(ratio.x, ratio.y), largestScale);
  return {viewport.centre() - bounds.centre() * scale, scale};
}

}  // namespace parsmith::render
