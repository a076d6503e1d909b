#pragma once

#include <array>

#include "editor/tools/stroke.hpp"

namespace parsmith::ui {

struct PaintModeEntry {
  editor::PaintMode mode;
  const char* id;
  const char* label;
  // With Shift, since the plain letters are the brushes'.
  char key;
  const char* tip;
};

inline constexpr std::array<PaintModeEntry, 5> kPaintModes{
    {{editor::PaintMode::Brush, "brush", "Brush", 'B', "Paint the cells that the pointer passes."},
     {editor::PaintMode::Line, "line", "Line", 'L', "Drag a straight line."},
     {editor::PaintMode::Rectangle, "rectangle", "Rectangle", 'R', "Drag a filled rectangle."},
     {editor::PaintMode::Hollow, "hollow", "Hollow", 'H', "Drag the rim of a rectangle."},
     {editor::PaintMode::Fill, "fill", "Fill", 'F', "Fill a whole region of like cells."}}};

}  // namespace parsmith::ui
