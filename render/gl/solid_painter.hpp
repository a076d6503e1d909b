#pragma once

#include "render/geometry/solid_mesh.hpp"

namespace parsmith::render {

// Draws a solid, lit and multisampled, into a texture. It needs the OpenGL context all its life.
class SolidPainter {
 public:
  SolidPainter();
  SolidPainter(const SolidPainter&) = delete;
  SolidPainter& operator=(const SolidPainter&) = delete;
  ~SolidPainter();

  // Returns the texture, bottom row first. A picture like the last is not drawn again.
  unsigned paint(const Solid& solid, std::span<const Shape> marks, Point size, Colour background);

 private:
  void resize(Point size);
  void draw(const SolidMesh& mesh, Colour background) const;

  unsigned program_;
  unsigned layout_ = 0;
  unsigned buffer_ = 0;
  // The multisampled target, and the one that holds the texture.
  std::array<unsigned, 2> targets_{};
  // Colour and depth.
  std::array<unsigned, 2> samples_{};
  unsigned texture_ = 0;

  Point size_;
  std::array<Matrix, 2> camera_{};
  Colour background_;
  std::vector<Vertex> drawn_;
};

}  // namespace parsmith::render
