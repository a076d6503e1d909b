#pragma once

#include <optional>
#include <string_view>

#include "core/formats/typed/cells.hpp"
#include "core/formats/typed/guess.hpp"

// A board spelled out in one stretch of text: as a word, or as rows with slashes, bars or spaces between.
namespace parsmith::typed {

// In characters: 3 by 3, or a Klotski code.
inline constexpr std::size_t kShortestBoard = 9;

struct Spelled {
  std::string_view text;
  Guess guess;
  // Empty for a code, whose characters are not cells.
  Rows rows;
  // With the brackets, stars or web address round it.
  std::string_view whole;
};

// `text` starts at `place`.
Spelled spell(const Guesser& guesser, std::string_view text, TextPlace place);
// The part of a line that looks most like a board, if any does.
std::optional<Spelled> findBoard(const Guesser& guesser, std::string_view line, TextPlace place);
// Too long for the row of a grid, and made only of what boards are.
bool isLongWord(std::string_view word);
// It has the doubled capitals and the empty cells of a board, so it is no word of a title.
bool looksSpelled(std::string_view word);

}  // namespace parsmith::typed
