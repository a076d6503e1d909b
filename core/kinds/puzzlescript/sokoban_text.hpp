#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "core/kind/language.hpp"

// Finds the boards of a Sokoban collection, and their titles.
namespace parsmith::puzzlescript {

// A comment of ours, without its semicolon.
struct SokobanNote {
  std::string_view text;
  std::size_t offset = 0;
  int line = 0;
};

struct SokobanBoard {
  // As typed, but with runs such as 4# written out.
  Names rows;
  std::vector<TextPlace> places;
  // Of the end of its last row.
  std::size_t end = 0;
  std::string title;
  std::vector<SokobanNote> notes;
  // Why its rows cannot be trusted.
  std::string fault;
};

std::vector<SokobanBoard> readSokobanBoards(std::string_view text,
                                            std::size_t most = std::numeric_limits<std::size_t>::max());

}  // namespace parsmith::puzzlescript
