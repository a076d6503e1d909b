#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/grading.hpp"
#include "core/kind/text_places.hpp"
#include "core/model/level.hpp"

// A board, and where it stands in the text that it was read from.
namespace parsmith {

struct BoardLine {
  Level level;
  int line = 0;
  int column = 0;
  std::optional<long long> states;
  std::optional<ParSlot> parSlot;
  // Of each cell, row by row, if it was typed cell by cell.
  std::vector<std::vector<TextPlace>> places;
  // What the reader assumed or left out. An error among them makes the board invalid.
  std::vector<Problem> remarks;
};

// What validation and the reader have to say, with the line and column of each error.
std::vector<Problem> faultsOf(const BoardLine& board);
// As `gradeLevel`, with those faults.
Grading gradeBoard(const BoardLine& board, const GradingOptions& options, Control* control = nullptr);

// Sets the par of each board that is given one and has a slot, and changes no other byte. The two lists
// match.
std::string withPars(std::string_view text, const std::vector<BoardLine>& boards,
                     const std::vector<std::optional<int>>& pars);

}  // namespace parsmith
