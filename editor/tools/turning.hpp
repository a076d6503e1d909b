#pragma once

#include <optional>

#include "core/model/clip.hpp"
#include "core/model/reshape.hpp"

// Turning, mirroring and moving part of a board.
namespace parsmith::editor {

// As the level's kind would turn it. What that kind cannot take is left out.
Clip transformedClip(const Level& level, const Clip& clip, Symmetry symmetry);

struct TransformedArea {
  Level level;
  Area area;
};
// About the area's middle, or as near to it as the board allows. Nothing if a block is in the way, or
// something would be lost.
std::optional<TransformedArea> transformArea(const Level& level, Area area, Symmetry symmetry,
                                             std::string_view view);

// Puts what was copied from `area` back at `corner`. Blocks keep their labels and items their numbers, so
// links, goals and intent still hold. Returns false, with no change, if something is in the way.
bool rearrange(Level& level, Area area, const Clip& clip, Point corner);

}  // namespace parsmith::editor
