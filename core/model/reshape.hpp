#pragma once

#include <cstdint>
#include <string>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

enum class Symmetry : std::uint8_t { TurnRight, TurnLeft, MirrorLeftRight, MirrorUpDown };
inline bool isTurn(Symmetry symmetry) {
  return symmetry == Symmetry::TurnRight || symmetry == Symmetry::TurnLeft;
}

Point imageOf(Point cell, Area board, Symmetry symmetry);
Area imageOf(Area area, Area board, Symmetry symmetry);
// Moves every cell, Place and Direction, and turns the tiles that point. Items are left to the kind.
Level transformed(const Schema& schema, const Level& level, Symmetry symmetry);

// The level on a new board, given in the old one's cells. A block that the new edge would cut is
// pushed in if there is room, and removed if not. An item that it would cut is removed.
Level resized(const Schema& schema, const Level& level, Area board);

// "2 blocks and 1 tile" that `before` has and `after` lacks, or empty.
std::string whatIsLost(const Schema& schema, const Level& before, const Level& after);

}  // namespace parsmith
