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

Camera Camera::snappedAt(Vec pixel, int grain) const {
  const auto parts = static_cast<float>(grain);
  // Below this, rounding down would lose too much of the size.
  if (grain == 0 || scale < 3 * parts) return *this;
  const float whole = glm::floor(scale / parts + 0.001F) * parts;
  const Vec corner = zoomedAt(pixel, whole / scale).origin;
  return {{glm::round(corner.x), glm::round(corner.y)}, whole};
}

}  // namespace parsmith::render
