#pragma once

#include <string>
#include <vector>

#include "core/kinds/sliding/board.hpp"
#include "core/model/board_frame.hpp"
#include "core/model/schema.hpp"

// How sliding-block boards look. A block's pick id is its label.
namespace parsmith::sliding {

inline constexpr Colour kHeroColour{0xF0594A};

Colour colourOf(Symbol label);

void drawTiles(Scene& scene, const Level& level, Locks opened);
// With `inLanes`, marks at a block's ends show which way it slides.
void drawBlocks(Scene& scene, const Level& level, bool inLanes);
// What must show on top of everything: each block's letter, and the special tiles under it.
void drawBadges(Scene& scene, const Level& level, Locks opened, bool inLanes);
// An arrow that reads on any background.
void drawTrail(std::vector<Shape>& shapes, const std::vector<Vec>& points, Colour colour);

// Palette pictures.
Scene blockPicture(const std::vector<std::string>& pieces, bool inLanes = false);
Brush tileBrush(std::string id, std::string label, std::string help, char shortcut, Symbol tile);
Brush wallBrush();
Brush plateBrush();

}  // namespace parsmith::sliding
