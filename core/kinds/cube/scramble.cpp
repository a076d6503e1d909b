#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/proposal.hpp"
#include "core/kinds/cube/helpers.hpp"
#include "core/kinds/cube/solver.hpp"

namespace parsmith::cube {
namespace {

// Swaps two pieces of a class, or one with itself, and turns both at random.
void shake(const Surface& surface, Arrangement& arrangement, int a, int b, Rng& rng) {
  const Place& place = surface.places()[a];
  if (place.tileCount() != surface.places()[b].tileCount()) return;
  std::swap(arrangement[a], arrangement[b]);
  for (const int moved : {a, b})
    arrangement[moved] = twisted(surface, place, arrangement[moved], rng.below(twistCount(place)));
}

// Starts with every piece pinned that is in its place, and takes pins out while the drawing is
// still proven the only answer.
class PinFinder {
 public:
  PinFinder(const Level& level, Budget& budget) : puzzle_(level), budget_(&budget) {}

  // Returns whether the pins were proven to be enough.
  bool pinAll() {
    while (budget_->allows()) {
      pins_.assign(drawing().size(), false);
      for (std::size_t place = 0; place < pins_.size(); ++place)
        pins_[place] = puzzle_.start[place] == drawing()[place];
      const Rival rival = findRival(puzzle_, pins_, 1'000'000, *budget_);
      if (rival.interrupted) return false;
      if (!rival.arrangement) return true;
      // It uses only scrambled pieces, so one of them must go back to be pinned.
      sendHome(
          static_cast<int>(std::ranges::mismatch(*rival.arrangement, drawing()).in2 - drawing().begin()));
    }
    return false;
  }

  void thinOut(Rng& rng) {
    const Flags all = pins_;
    Flags fewest = all;
    std::vector<int> order;
    for (int place = 0; place < sizeOf(all); ++place) {
      if (all[place] && !puzzle_.pinned[place]) order.push_back(place);
    }
    // The order decides the result, and a small cube has time for several.
    for (int round = 0; round < std::max(1, 150 / sizeOf(all)); ++round) {
      pins_ = all;
      rng.shuffle(order);
      for (const int place : order) {
        pins_[place] = false;
        const Rival rival = findRival(puzzle_, pins_, 100, *budget_);
        pins_[place] = rival.interrupted || rival.arrangement;
      }
      if (std::ranges::count(pins_, true) < std::ranges::count(fewest, true)) fewest = pins_;
    }
    pins_ = fewest;
  }

  Proposal proposal(Level level) const {
    const Surface& surface = *puzzle_.surface;
    const int returned = differences(arrangementOf(surface, startOf(level)), drawing()) -
                         differences(puzzle_.start, drawing());
    if (returned > 0) level.layers[kStart] = gridOf(surface, patternOf(surface, puzzle_.start));
    if (returned == 0 && pins_ == puzzle_.pinned)
      return {.message = "The drawing is the only answer already."};
    putPins(level, pins_);
    return {std::move(level), fmt::format("With {}, the drawing is proven the only answer.{}",
                                          counted(std::ranges::count(pins_, true), "pin"),
                                          returned > 0 ? fmt::format(" That took putting {} back.",
                                                                     counted(returned, "scrambled piece"))
                                                       : "")};
  }

 private:
  const Arrangement& drawing() const { return puzzle_.drawings.front(); }

  void sendHome(int place) {
    const int source = seatingFor(*puzzle_.surface, puzzle_.start, drawing()).value()[place].from;
    puzzle_.start[source] = puzzle_.start[place];
    puzzle_.start[place] = drawing()[place];
  }

  Puzzle puzzle_;
  Budget* budget_;
  Flags pins_;
};

}  // namespace

Proposal scramble(const Level& level, int pieces, Rng& rng) {
  const Surface& surface = surfaceOf(level);
  const Arrangement drawing = arrangementOf(surface, patternOf(surface, level.layer(kTiles)));
  const Flags pinned = pinnedPlaces(level);
  std::vector<int> loose;
  for (int place = 0; place < sizeOf(drawing); ++place) {
    if (!pinned[place]) loose.push_back(place);
  }
  // Shakes that move too many pieces are taken back. The rest go on mixing those that have moved.
  Arrangement start = drawing;
  for (int tries = 0; tries < std::max(4000, 60 * std::min(pieces, sizeOf(loose))) && !loose.empty();
       ++tries) {
    Arrangement next = start;
    const int a = rng.pick(loose);
    shake(surface, next, a, rng.oneIn(8) ? a : rng.pick(loose), rng);
    const int moved = differences(next, drawing);
    if (moved <= pieces && moved >= differences(start, drawing) &&
        !looseEnds(surface, patternOf(surface, next)).empty())
      start = std::move(next);
  }
  if (start == drawing)
    return {.message = "No move of the unpinned pieces breaks a trace. Draw more, or take pins out."};
  Level result = level;
  result.layers[kStart] = gridOf(surface, patternOf(surface, start));
  const int moved = differences(start, drawing);
  return {std::move(result), fmt::format("Scrambled {}{}.", counted(moved, "piece"),
                                         moved < pieces ? ", the most that it found" : "")};
}

Proposal suggestPins(const Level& level, Rng& rng, Budget& budget) {
  PinFinder finder(level, budget);
  if (!finder.pinAll())
    return {.message = "The search stopped before it proved any set of pins. Scramble fewer pieces."};
  finder.thinOut(rng);
  return finder.proposal(level);
}

}  // namespace parsmith::cube
