#pragma once

#include <optional>
#include <vector>

#include "editor/tabs/tab.hpp"

// What the editor draws over a level's own scene, in board units.
namespace parsmith::ui {

// In board units, so a large board needs more.
float routeWidth(const editor::Tab& tab);

// Resize grips, the selection, a stroke's guides, faults, a warning's spots and the hint.
std::vector<Shape> marksOf(editor::Tab& tab, const Scene& scene, bool showRoutes);
// What is under the pointer, and a ghost of what `stroke` would do if it were pressed.
std::vector<Shape> hoverMarks(editor::Tab& tab, Vec pointer, std::optional<Direction> edge,
                              const editor::Stroke* stroke);
// Points out what a repair changes.
std::vector<Shape> changeMarks(const std::vector<Box>& spots);
// Every facet of the sheet's piece that the pick belongs to.
std::vector<Shape> outlineOfPiece(const Scene& scene, PickId pick, Colour tint);

}  // namespace parsmith::ui
