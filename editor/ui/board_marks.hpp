#pragma once

#include <optional>

#include "editor/model/tab.hpp"
#include "render/camera.hpp"

// What the editor draws over a level's own scene.
namespace parsmith::ui {

// Resize grips, the selection, a stroke's guides, a warning's spots and the hint.
void drawMarks(editor::Tab& tab, const Scene& scene, const render::Camera& camera);

// What is under the pointer, and a ghost of what `stroke` would do if it were pressed.
void drawHover(const editor::Tab& tab, const render::Camera& camera, Vec pointer,
               std::optional<Direction> edge, const editor::Stroke* stroke);

}  // namespace parsmith::ui
