#pragma once

#include <span>

#include "render/geometry/camera.hpp"

struct ImDrawList;
struct ImFont;

namespace parsmith::render {

struct Face {
  ImFont* font = nullptr;
  float size = 0;
};

// Turns flat shapes into anti-aliased triangles.
class ScenePainter {
 public:
  // `faces` are one font at rising sizes. A label takes the first that it need not enlarge.
  ScenePainter(ImDrawList& list, std::span<const Face> faces, Camera camera, float opacity = 1)
      : list_(&list), faces_(faces), camera_(camera), opacity_(opacity) {}

  // For shapes that are pictures: OpenGL's name for each of the skin's.
  ScenePainter with(std::span<const unsigned> textures) const {
    ScenePainter painter = *this;
    painter.textures_ = textures;
    return painter;
  }

  void paint(std::span<const Shape> shapes) const;
  void paint(const Shape& shape) const;

 private:
  void paintBox(const Shape& shape, std::uint32_t colour) const;
  void paintLine(const Shape& shape, std::uint32_t colour) const;
  void paintPolygon(const Shape& shape, std::uint32_t colour) const;
  void paintPicture(const Shape& shape, std::uint32_t colour) const;
  void paintLabel(const Shape& shape, std::uint32_t colour) const;

  ImDrawList* list_;
  std::span<const Face> faces_;
  Camera camera_;
  float opacity_;
  std::span<const unsigned> textures_;
};

// As ImGui's draw lists take it.
std::uint32_t packed(Colour colour);

}  // namespace parsmith::render
