#include "core/formats/board_lines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/misspelt_keys.hpp"
#include "core/kind/notation.hpp"

namespace parsmith {
namespace {

// The first cell that a row has too many or too few.
std::optional<Point> unevenCell(const Level& level) {
  for (const auto& [key, grid] : level.layers) {
    const int width = commonSize(grid).x;
    for (int y = 0; y < grid.height(); ++y) {
      if (sizeOf(grid.rows()[y]) != width) return Point{std::min(width, sizeOf(grid.rows()[y])), y};
    }
  }
  return std::nullopt;
}

TextPlace placeOfProblem(const BoardLine& board, const Problem& problem) {
  std::optional<Point> cell;
  if (!problem.spots.empty()) cell = (problem.spots.front().min + Vec{0.5F, 0.5F}).cell();
  if (const auto uneven = unevenCell(board.level); uneven && problem.code == "uneven-rows")
    cell = Point{uneven->x, cell.value_or(*uneven).y};
  if (!cell || cell->y < 0 || cell->y >= sizeOf(board.places) || board.places[cell->y].empty())
    return {board.line, board.column};
  const auto& row = board.places[cell->y];
  return cell->x < sizeOf(row) ? row[std::max(0, cell->x)]
                               : TextPlace{row.back().line, row.back().column + 1};
}

std::vector<Problem> withRemarks(const BoardLine& board, std::vector<Problem> faults) {
  for (Problem& problem : faults) {
    if (problem.severity != Severity::Error || board.line == 0) continue;
    problem.message.insert(0, placeOfProblem(board, problem).prefix());
  }
  faults.insert(faults.begin(), board.remarks.begin(), board.remarks.end());
  std::ranges::stable_sort(faults, std::greater(), &Problem::severity);
  return faults;
}

}  // namespace

std::vector<Problem> faultsOf(const BoardLine& board) {
  std::vector<Problem> faults = board.level.kind->validate(board.level);
  append(faults, misspeltKeys(board.level));
  return withRemarks(board, std::move(faults));
}

Grading gradeBoard(const BoardLine& board, const GradingOptions& options, Control* control) {
  return gradeLevel(board.level, faultsOf(board), options, control);
}

std::string withPars(std::string_view text, const std::vector<BoardLine>& boards,
                     const std::vector<std::optional<int>>& pars) {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const std::optional<ParSlot>& slot = boards[i].parSlot;
    const std::optional<int> par = pars[i];
    if (!slot || !par || par == boards[i].level.par) continue;
    result += text.substr(copied, slot->offset - copied);
    // A list that pads its pars with zeros stays aligned.
    const std::size_t width = slot->length > 0 && text[slot->offset] == '0' ? slot->length : 1;
    result += fmt::format("{}{:0{}}{}", slot->before, *par, width, slot->after);
    copied = slot->offset + slot->length;
  }
  return result += text.substr(copied);
}

}  // namespace parsmith
