#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/kind/path_outcome.hpp"
#include "core/kinds/sliding/replay.hpp"
#include "core/search/move_survey.hpp"

namespace parsmith::sliding {

// What a kind says of its valid levels, for one size of board.
template <class Cells>
struct Rules {
  Board<Cells> (*boardOf)(const Level&);
  // The one statement of the rules, for the solver and the player alike.
  std::unique_ptr<MoveSearch> (*searchFrom)(const Board<Cells>&, std::string_view off);
  // Why the level cannot be won, if that shows without a search. Otherwise empty.
  std::string (*hopeless)(const Board<Cells>&, std::string_view off);
  // Fills in each cluster's text, mechanics and sketch. The two lists match.
  void (*explain)(const Board<Cells>&, const Names& require, const std::vector<MoveStrategy>&,
                  std::vector<Cluster>&);

  Outcome solveFrom(const Board<Cells>& board, const Query& query, Budget& budget) const {
    if (std::string reason = hopeless(board, query.off); !reason.empty())
      return Impossible{std::move(reason)};
    return outcomeOfSearch(*searchFrom(board, query.off), query, budget,
                           [&](const MovePath& path) { return writeSolution(board, slidesOf(board, path)); });
  }
};

struct RulesBySize {
  Rules<SmallCells> small;
  Rules<WideCells> wide;

  // Calls `work(rules, board)` with whichever suit the level.
  template <class Work>
  auto on(const Level& level, const Work& work) const {
    const Area area = level.bounds();
    return area.width <= kSmallSide && area.height <= kSmallSide ? work(small, small.boardOf(level))
                                                                 : work(wide, wide.boardOf(level));
  }
};

}  // namespace parsmith::sliding
