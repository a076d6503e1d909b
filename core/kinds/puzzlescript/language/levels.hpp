#pragma once

#include <functional>

#include <string>
#include <vector>

#include "core/kinds/puzzlescript/language/game.hpp"
#include "core/kinds/puzzlescript/language/sections.hpp"
#include "core/model/grid.hpp"

namespace parsmith::puzzlescript {

// One level of the LEVELS section, as typed.
struct WrittenLevel {
  std::vector<const Line*> rows;
  // The lines with comments between the level before and this one's first row, and those from there on.
  std::vector<const Line*> above;
  std::vector<const Line*> among;
};

// And not a message or a comment.
bool isRowOfLevel(const Line& line);
std::vector<WrittenLevel> readLevels(const Lines& lines);

// What is in each cell, column by column.
struct Board {
  int width = 0;
  int height = 0;
  std::vector<Ids> cells;

  int indexOf(Point cell) const { return cell.x * height + cell.y; }
  Point pointOf(int index) const { return {index / height, index % height}; }
  friend bool operator==(const Board&, const Board&) = default;
};

// What a level is built of, such as its walls, is no piece: there is much of it, or it lines the edge.
bool isTerrain(int object, const Board& board);

// False in a game that has none.
bool meetsWinConditions(const Board& board, const Game& game);

// Why a character cannot stand in a level, or nothing.
std::optional<std::string> faultOfGlyph(Symbol glyph, const Game& game);
// As the legend gives them, and none for a bad character.
Ids objectsOfGlyph(Symbol glyph, const Game& game);
// A cell with no background gets one.
Board boardOf(const Grid& grid, const Game& game, const std::function<Ids(Symbol)>& objectsOf);

}  // namespace parsmith::puzzlescript
