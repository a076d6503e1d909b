#pragma once

#include "core/model/scene.hpp"

namespace parsmith {

// The frame's width, outside the cells.
inline constexpr float kRim = 0.2F;
inline constexpr Colour kGrout{0x1B202A};
inline constexpr Colour kFloorColour{0x272D39};

inline constexpr const char* kFrameSlot = "frame";
inline constexpr const char* kFloorSlot = "floor";

void drawFrame(Scene& scene, Box outside, float radius);
// The frame round a grid, and the dark that shows between its cells.
Scene framedBoard(Area board);
// The same, with a plain floor in every cell.
Scene flooredBoard(Area board);
// Bricks.
void drawWall(Scene& scene, Box cell);

}  // namespace parsmith
