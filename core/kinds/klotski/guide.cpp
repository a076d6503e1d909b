#include "core/kinds/klotski/guide.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace parsmith::klotski {

using namespace sliding;

template <class Cells>
Guide<Cells>::Guide(const Floor<Cells>& floor, const std::vector<Family<Cells>>& families)
    : width_(floor.width), plates_(floor.plates) {
  constexpr int kFar = kMostCells<Cells>;
  for (std::size_t index = 0; index < families.size(); ++index) {
    const Family<Cells>& block = families[index];
    if (block.goal < 0) continue;
    Way& way =
        ways_.emplace_back(Way{index, std::vector<int>(kFar, kFar), std::vector<std::vector<Cells>>(kFar)});
    const Cells open = block.fitting(~floor.walls);
    std::vector<int> queue{block.goal};
    way.steps[block.goal] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const int nearer = queue[next];
      for (unsigned ways = block.waysFrom(nearer, open); ways != 0; ways = withoutFirst(ways)) {
        const int place = nearer + block.steps[std::countr_zero(ways)].stride;
        if (way.steps[place] == kFar) queue.push_back(place);
        way.steps[place] = std::min(way.steps[place], way.steps[nearer] + 1);
        if (way.steps[place] > way.steps[nearer])
          way.needs[place].push_back(block.shape << nearer & ~(block.shape << place));
      }
    }
  }
}

template <class Cells>
int Guide<Cells>::stepsToFill(Cells needed, Cells gaps) const {
  const Cells ready = needed & gaps;
  gaps ^= ready;
  int total = 0;
  for (needed ^= ready; needed != 0 && gaps != 0; needed = withoutFirst(needed)) {
    const int cell = firstCell(needed);
    std::pair<int, int> nearest{kMostCells<Cells>, 0};
    for (Cells rest = gaps; rest != 0; rest = withoutFirst(rest)) {
      const int gap = firstCell(rest);
      nearest = std::min(
          nearest, {std::abs(gap % width_ - cell % width_) + std::abs(gap / width_ - cell / width_), gap});
    }
    total += nearest.first;
    gaps ^= onlyCell<Cells>(nearest.second);
  }
  return total;
}

template <class Cells>
int Guide<Cells>::estimate(const PlacesOf<Cells>& places, Cells gaps) const {
  // A step leaves the gaps behind the block, and must still count as a gain.
  constexpr int kWorthOfStep = 8;
  constexpr int kWorthOfPlate = 4;
  int steps = 0;
  int fetching = 0;
  for (const Way& way : ways_) {
    const int place = firstCell(places[way.family + 1]);
    if (steps == 0 && !way.needs[place].empty()) {
      fetching = kMostCells<Cells>;
      for (const Cells& needed : way.needs[place]) fetching = std::min(fetching, stepsToFill(needed, gaps));
    }
    steps += way.steps[place];
  }
  return kWorthOfStep * steps + fetching + kWorthOfPlate * cellCount(plates_ & gaps);
}

template class Guide<SmallCells>;
template class Guide<WideCells>;

}  // namespace parsmith::klotski
