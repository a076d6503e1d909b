#pragma once

#include <functional>
#include <vector>

#include "core/kinds/puzzlescript/engine/plan.hpp"

namespace parsmith::puzzlescript {

// Guesses how far a board is from meeting the win conditions, as if things could be carried anywhere.
class WinGuide {
 public:
  explicit WinGuide(const Plan& plan) : plan_(&plan) {}

  // It gives one word of the cells that have a name.
  using CellsOf = std::function<Word(const Presence&, int word)>;
  int estimate(const CellsOf& cellsOf);

 private:
  void listCells(const WinPlan& condition, const CellsOf& cellsOf);
  int effortFor(const WinPlan& condition);
  void addCells(Word cells, int word, std::vector<Point>& points) const;

  const Plan* plan_;
  // Kept from one board to the next, so that none allocates. They are the cells with only a condition's
  // subject, with only its place, and with both, and then those where a player has something to do.
  std::vector<Point> subjects_;
  std::vector<Point> places_;
  std::vector<Point> both_;
  std::vector<Point> chores_;
  std::vector<Point> players_;
};

}  // namespace parsmith::puzzlescript
