#pragma once

#include <vector>

#include "core/base/rng.hpp"
#include "core/model/grid.hpp"

// Stone on open ground, before it has any way through.
namespace parsmith::heat {

using Tract = std::vector<Point>;

struct Terrain {
  Grid tiles;
  // Each runs from the border or a wall to another, or right round a room.
  std::vector<Tract> walls;

  Area bounds() const { return {0, 0, tiles.width(), tiles.height()}; }
  bool isGround(Point cell) const { return bounds().contains(cell) && tiles.at(cell) == kEmpty; }
  void paint(const Tract& cells, Symbol tile);
};

// Each gives fewer walls if there is no space for so many.
// Straight walls, and now and then a keep.
Terrain divideIntoRooms(Point size, int walls, Rng& rng);
// Winding walls from side to side.
Terrain divideByRidges(Point size, int walls, bool someThick, Rng& rng);

// The stretches of open ground.
std::vector<Tract> roomsOf(const Terrain& terrain);

// A boulder is up to four cells of stone that touch nothing, not even the border.
int countBoulders(const Grid& tiles);
// False if no place was found.
bool addBoulder(Terrain& terrain, Rng& rng);

}  // namespace parsmith::heat
