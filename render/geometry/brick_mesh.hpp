#pragma once

#include "render/geometry/solid_mesh.hpp"

namespace parsmith::render {

// Bevelled bricks with their arrows, in the cage of the stack's space.
void addStack(SolidMesh& mesh, const Scene& scene);

}  // namespace parsmith::render
