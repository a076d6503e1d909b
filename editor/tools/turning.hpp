#pragma once

#include <optional>

#include "core/model/clip.hpp"
#include "core/model/reshape.hpp"

// Turning and mirroring part of a board.
namespace parsmith::editor {

// The kind turns only whole boards, so a part needs a board of its own, of any size.
bool canTransformParts(const Schema& schema);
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

}  // namespace parsmith::editor
