#include "core/kinds/clear/signature.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kinds/clear/pieces.hpp"

namespace parsmith::clear {
namespace {

using Axes = std::array<int, 3>;
Axes axesOf(Spot spot) { return {spot.flat.x, spot.flat.y, spot.z}; }

enum class Filling : std::uint8_t { Obstacle, Block, Body, Head };

struct FilledCell {
  Spot spot;
  Filling filling = Filling::Obstacle;
  // In kWays: where the piece is aimed or, along a snake's body, the way to the next cell.
  int way = 0;
  // From 1. An obstacle has none.
  int piece = 0;
};

std::vector<FilledCell> filledCellsOf(const Level& level) {
  std::vector<FilledCell> filled;
  for (const Point cell : level.layer(kTiles).cellsOf(kObstacle)) filled.push_back({{cell}});
  int number = 0;
  for (const Piece& piece : piecesOf(level)) {
    ++number;
    for (const Spot spot : piece.cells())
      filled.push_back({spot, piece.isSnake() ? Filling::Head : Filling::Block, piece.way, number});
    for (int i = 0, length = sizeOf(piece.body); i + 1 < length; ++i) {
      FilledCell& cell = filled[sizeOf(filled) - length + i];
      cell.filling = Filling::Body;
      cell.way = static_cast<int>(directionOf(piece.body[i + 1] - piece.body[i]));
    }
  }
  return filled;
}

// One of the 48 ways to turn and mirror a lattice.
struct Orientation {
  // The axis that each one comes from, and a bit for each that then runs backwards.
  Axes from;
  unsigned reversed;

  // Of a cell in a lattice of that size. With a size of one cell, it turns a step.
  Spot imageOf(Spot spot, const Axes& size) const {
    Axes image{};
    for (unsigned axis = 0; axis < 3; ++axis) {
      const int along = axesOf(spot)[from[axis]];
      image[axis] = (reversed >> axis & 1U) != 0 ? size[from[axis]] - 1 - along : along;
    }
    return {{image[0], image[1]}, image[2]};
  }
};

OrientedBoard poseOf(const std::vector<FilledCell>& filled, const Axes& size, Orientation orientation) {
  const Lattice lattice{{0, 0, size[orientation.from[0]], size[orientation.from[1]]},
                        size[orientation.from[2]]};
  OrientedBoard oriented{fmt::format("{}x{}x{}", lattice.area.width, lattice.area.height, lattice.depth),
                         std::vector<std::uint8_t>(lattice.cellCount())};
  std::vector<int> owners(oriented.cells.size());
  for (const FilledCell& cell : filled) {
    const int index = lattice.indexOf(orientation.imageOf(cell.spot, size));
    const Spot step = orientation.imageOf(kWays[cell.way].step, {1, 1, 1});
    const auto way = cell.piece == 0 ? 0 : std::ranges::find(kWays, step, &Way::step) - kWays.begin();
    oriented.cells[index] =
        static_cast<std::uint8_t>(1 + static_cast<int>(cell.filling) * sizeOf(kWays) + way);
    owners[index] = cell.piece;
  }
  // Which cells are one piece, with the pieces numbered as they are met.
  std::vector<int> numbers(filled.size() + 1);
  int met = 0;
  for (const int owner : owners) {
    if (owner == 0) continue;
    if (numbers[owner] == 0) numbers[owner] = ++met;
    oriented.detail += static_cast<char>(numbers[owner]);
  }
  return oriented;
}

}  // namespace

SignaturePtr signatureOf(const Level& level) {
  const Axes size{level.bounds().width, level.bounds().height, depthOf(level)};
  const auto filled = filledCellsOf(level);
  std::vector<OrientedBoard> orientations;
  Axes from{0, 1, 2};
  do {
    // Any two boards that are alike are so with their longest sides first, which leaves fewer to compare.
    if (size[from[0]] < size[from[1]] || size[from[1]] < size[from[2]]) continue;
    for (unsigned reversed = 0; reversed < 8; ++reversed)
      orientations.push_back(poseOf(filled, size, {from, reversed}));
  } while (std::ranges::next_permutation(from).found);
  return signatureOfOrientations(std::move(orientations));
}

}  // namespace parsmith::clear
