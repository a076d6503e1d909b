#pragma once

#include <string>
#include <vector>

#include "core/kind/generator.hpp"
#include "core/kinds/sliding/board.hpp"

// Boards that are put together cell by cell, and become levels only at the end.
namespace parsmith::sliding {

// It has only a hero, of this size, at the top left.
SmallBoard bareBoard(Point size, Point hero);
// A chain's blocks must each have a row or column to themselves. The goal and the reach are left out.
Level levelFrom(const SmallBoard& board, const KindPtr& kind);

// The level, which has its par, without the idle blocks, tiles and walls that no dial has asked for.
Level tidied(Level level, const Recipe& recipe, Budget& budget);
// A dial counts its blocks or tiles, so it may have idle ones.
bool keepsIdleParts(const Recipe& recipe);

SmallCells allCells(const SmallBoard& board);
SmallCells coveredCells(const SmallBoard& board);
// The cells with no tile.
SmallCells plainCells(const SmallBoard& board);
// The cells that are among these or touch one, at a corner too.
SmallCells surroundings(const SmallBoard& board, SmallCells cells);
// Every place that a shape drawn at the top left can have.
std::vector<SmallCells> placesFor(const SmallBoard& board, const std::vector<Point>& shape);
// A body's blocks.
std::vector<SmallCells> blocksOf(const SmallBoard& board, const SmallBody& body);

}  // namespace parsmith::sliding
