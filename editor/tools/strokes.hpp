#pragma once

#include "editor/tools/stroke.hpp"

// The strokes behind `beginStroke`.
namespace parsmith::editor {

// Along the pointer's path.
StrokePtr paintStroke(const Kind& kind, const Level& level, const Brush& brush);
StrokePtr shapeStroke(const Kind& kind, const Level& level, Point start);
// `brush`, if any, says what to erase first where there is a choice.
StrokePtr eraseStroke(const Kind& kind, const Level& level, const Brush* brush);
StrokePtr kindStroke(const Kind& kind, const Level& level, const Brush* brush, bool erasing);

// From the press to the pointer.
StrokePtr figureStroke(const Kind& kind, const Level& level, const Brush& brush, const Press& press);
StrokePtr blockStroke(const Kind& kind, const Level& level, const Brush& brush, Point start);
StrokePtr moveBlockStroke(const Kind& kind, const Level& level, Point start, bool selects);
StrokePtr lockStroke(const Kind& kind, const Level& level, const Press& press);
StrokePtr linkStroke(const Kind& kind, const Level& level, const Brush& brush, Point start);
StrokePtr placeStroke(const Kind& kind, const Level& level, const Brush& brush);

StrokePtr itemStroke(const Kind& kind, const Level& level, const Brush* brush, const Press& press);
StrokePtr eraseItemsStroke(const Kind& kind, const Level& level, const Press& press);
StrokePtr orderStroke(const Kind& kind, const Level& level, const Brush& brush, const Press& press);

StrokePtr marqueeStroke(const Kind& kind, const Level& level, const Press& press);
StrokePtr moveAreaStroke(const Kind& kind, const Level& level, Area area, const Press& press);

}  // namespace parsmith::editor
