#include "render/gl/surface.hpp"

#include <glad/gl.h>

namespace parsmith::render {

bool loadOpenGl(GlFunction (*find)(const char*)) { return gladLoadGL(find) != 0 && GLAD_GL_VERSION_3_3 != 0; }

void clearSurface(int width, int height, Colour colour) {
  const auto channel = [&](unsigned shift) { return static_cast<float>(colour.rgb >> shift & 0xFFU) / 255; };
  glViewport(0, 0, width, height);
  glClearColor(channel(16), channel(8), channel(0), 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace parsmith::render
