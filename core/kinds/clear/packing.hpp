#pragma once

#include <optional>
#include <vector>

#include "core/base/rng.hpp"
#include "core/kinds/clear/pieces.hpp"
#include "core/search/budget.hpp"

namespace parsmith::clear {

// What to put on a board.
struct Packing {
  Lattice lattice;
  std::vector<Point> obstacles;
  int rounds = 0;
  bool oneOrder = false;
  // Exactly so many, or 0 for as many as it takes.
  int pieces = 0;
  // How many to cover: exactly, or else roughly.
  int cells = 0;
  bool exactCells = false;
  int longest = 0;
  // In percent, of the pieces.
  int snakes = 0;
  bool exactSnakes = false;
  // In percent, of the cells between a snake's ends.
  std::optional<int> bendiness;
};

// Pieces that can all leave, in about that many rounds. Nothing if it finds no way to fit them.
std::optional<std::vector<Piece>> pack(const Packing& packing, Rng& rng, Budget& budget);

}  // namespace parsmith::clear
