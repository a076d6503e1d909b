#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/board_lines.hpp"

// The characters and words of typed text, with their places.
namespace parsmith::typed {

struct Cell {
  Symbol symbol = kEmpty;
  TextPlace place;
  // A sheet's cell that held more than this symbol.
  bool overfull = false;
};
using Cells = std::vector<Cell>;
using Rows = std::vector<Cells>;
using Words = std::vector<std::string_view>;

// Of a part of a text that starts at `start`.
TextPlace placeIn(std::string_view text, TextPlace start, std::string_view part);
// Every character. What word processors and wide fonts make of dots, dashes and spaces is undone.
Cells cellsOf(std::string_view text, TextPlace start);
std::u32string symbolsOf(const Cells& cells);
Grid gridOf(const Rows& rows);
// For a grid that was not typed cell by cell.
Rows rowsOf(const Grid& grid, TextPlace place);

// Split at spaces, commas, semicolons, quotes and brackets.
Words wordsOf(std::string_view text);
// Without those at its ends.
std::string_view bare(std::string_view text);
std::string_view spanOf(std::string_view first, std::string_view last);
// In quotes, and cut short if it is long.
std::string quoted(std::string_view text);

bool isOneCell(std::string_view word);
bool isDigit(Symbol symbol);
bool isLetter(Symbol symbol);
bool isSmallLetter(Symbol symbol);
bool isCapitalLetter(Symbol symbol);
// A bar, or a line that draws boxes.
bool isFrame(Symbol symbol);
// Whether it reads as a word of some language, and not as cells.
bool isProse(std::u32string_view word);

}  // namespace parsmith::typed
