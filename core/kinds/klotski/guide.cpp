#include "core/kinds/klotski/guide.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace parsmith::klotski {

using namespace sliding;

Guide::Guide(const Board& board, const Family& hero) : width_(board.width), plates_(board.plates) {
  const Cells open = hero.fitting(~board.walls);
  steps_.fill(kMostCells);
  std::vector<int> queue{firstCell(board.goal)};
  steps_[queue.front()] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int nearer = queue[next];
    for (unsigned ways = hero.waysFrom(nearer, open); ways != 0; ways &= ways - 1) {
      const int place = nearer + hero.steps[std::countr_zero(ways)].stride;
      if (steps_[place] == kMostCells) queue.push_back(place);
      steps_[place] = std::min(steps_[place], steps_[nearer] + 1);
      if (steps_[place] > steps_[nearer])
        needs_[place].push_back(hero.shape << nearer & ~(hero.shape << place));
    }
  }
}

int Guide::stepsToFill(Cells needed, Cells gaps) const {
  const Cells ready = needed & gaps;
  gaps ^= ready;
  int total = 0;
  for (needed ^= ready; needed != 0 && gaps != 0; needed &= needed - 1) {
    const int cell = firstCell(needed);
    std::pair<int, int> nearest{kMostCells, 0};
    for (Cells rest = gaps; rest != 0; rest &= rest - 1) {
      const int gap = firstCell(rest);
      nearest = std::min(
          nearest, {std::abs(gap % width_ - cell % width_) + std::abs(gap / width_ - cell / width_), gap});
    }
    total += nearest.first;
    gaps ^= Cells{1} << nearest.second;
  }
  return total;
}

int Guide::estimate(int heroPlace, Cells gaps) const {
  // A step leaves the gaps behind the hero, and must still count as a gain.
  constexpr int kWorthOfStep = 8;
  constexpr int kWorthOfPlate = 4;
  int fetching = needs_[heroPlace].empty() ? 0 : kMostCells;
  for (const Cells needed : needs_[heroPlace]) fetching = std::min(fetching, stepsToFill(needed, gaps));
  return kWorthOfStep * steps_[heroPlace] + fetching + kWorthOfPlate * std::popcount(plates_ & gaps);
}

}  // namespace parsmith::klotski
