#include "core/kinds/gridlock/guide.hpp"

#include <algorithm>

namespace parsmith::gridlock {
namespace {

using namespace sliding;

constexpr int kDeepestBlocker = 2;

}  // namespace

template <class Cells>
int Guide<Cells>::effortToClear(Cells way, std::size_t mover, const Places& places, int depth) const {
  int effort = 0;
  for (std::size_t body = 0; body < lanes_->size(); ++body) {
    const Lane<Cells>& lane = (*lanes_)[body];
    if (body == mover || (lane.cells[places[body]] & way) == 0) continue;
    // One that cannot get out of the way at all is no worse than a bad jam.
    int easiest = depth > 0 ? 4 << depth : 0;
    for (const int step : {-1, 1}) {
      int place = places[body];
      while (place >= 0 && place < lane.length && (lane.cells[place] & way) != 0) place += step;
      if (depth > 0 && place >= 0 && place < lane.length)
        easiest =
            std::min(easiest, effortToClear(lane.sweptBetween(places[body], place), body, places, depth - 1));
    }
    effort += (1 << depth) + easiest;
  }
  return effort;
}

template <class Cells>
int Guide<Cells>::estimate(const Places& places) const {
  Cells bare = plates_;
  for (std::size_t body = 0; body < lanes_->size(); ++body) bare &= ~(*lanes_)[body].cells[places[body]];
  return effortToClear(lanes_->front().sweptBetween(places[0], home_), 0, places, kDeepestBlocker) +
         (cellCount(bare) << kDeepestBlocker);
}

template class Guide<SmallCells>;
template class Guide<WideCells>;

}  // namespace parsmith::gridlock
