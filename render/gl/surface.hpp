#pragma once

#include "core/model/scene.hpp"

namespace parsmith::render {

using GlFunction = void (*)();

// Needs a current context. False if it is older than OpenGL 3.3.
bool loadOpenGl(GlFunction (*find)(const char*));
void clearSurface(int width, int height, Colour colour);

}  // namespace parsmith::render
