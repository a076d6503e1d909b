#pragma once

#include <vector>

#include "core/kinds/heat/board.hpp"
#include "core/model/scene.hpp"

namespace parsmith::heat {

// How a board stands with some nodes on it, in a form that can be blended.
struct Glow {
  struct Cell {
    // The tier, from 0 to 3.
    float heat = 0;
    // From 0 to 1: awake, warm, melted or thawed.
    float roused = 0;
    // How far the win has thawed it.
    float green = 0;
    // When heat gets here, in rounds of waking.
    float arrival = 0;
    // Its heat is only promised.
    bool faint = false;
  };
  // From what woke a node, or the core, to it.
  struct Link {
    Point from;
    Point to;
  };

  Area area;
  // Row by row.
  std::vector<Cell> cells;
  std::vector<Placed> nodes;
  std::vector<Link> links;
  bool won = false;

  // Cold.
  explicit Glow(Area board) : area(board), cells(static_cast<std::size_t>(board.width) * board.height) {}
  Glow(const Board& board, std::vector<Placed> placed);

  const Cell& at(Point cell) const { return cells[cell.y * area.width + cell.x]; }
  Cell& at(Point cell) { return cells[cell.y * area.width + cell.x]; }
};

// Heat that is new runs outwards, and heat that is gone fades.
Glow blend(const Glow& from, const Glow& to, float share);
// What a change would bring, faintly enough not to be taken for the real thing.
Glow foretaste(const Glow& from, const Glow& to);
float secondsToBlend(const Glow& from, const Glow& to);

}  // namespace parsmith::heat
