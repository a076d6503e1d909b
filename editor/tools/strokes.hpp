#pragma once

#include "editor/tools/stroke.hpp"

// The strokes behind `beginStroke`.
namespace parsmith::editor {

// Along the pointer's path.
StrokePtr paintStroke(const Level& level, const Brush& brush);
StrokePtr shapeStroke(const Level& level, Point start);
// `brush`, if any, says what to erase first where there is a choice.
StrokePtr eraseStroke(const Level& level, const Brush* brush);
StrokePtr kindStroke(const Level& level, const Brush* brush, bool erasing);

// From the press to the pointer.
StrokePtr figureStroke(const Level& level, const Brush& brush, const Press& press);
StrokePtr blockStroke(const Level& level, const Brush& brush, Point start);
StrokePtr moveBlockStroke(const Level& level, Point start, bool selects);
StrokePtr lockStroke(const Level& level, const Press& press);
StrokePtr linkStroke(const Level& level, const Brush& brush, Point start);
StrokePtr goalStroke(const Level& level, Point start);
StrokePtr placeStroke(const Level& level, const Brush& brush);

StrokePtr itemStroke(const Level& level, const Brush* brush, const Press& press);
StrokePtr eraseItemsStroke(const Level& level, const Press& press);
StrokePtr orderStroke(const Level& level, const Brush& brush, const Press& press);

StrokePtr marqueeStroke(const Level& level, const Press& press);
StrokePtr moveAreaStroke(const Level& level, Area area, const Press& press);

}  // namespace parsmith::editor
