#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/kinds/sliding/board.hpp"

namespace parsmith::klotski {

// Blocks that are interchangeable. A place is the cell that a block's first cell is on.
template <class Cells>
struct Family {
  // What a step one way takes.
  struct Step {
    int stride = 0;
    // The places from which it stays on the board.
    Cells from = 0;
    // The cells that it newly covers, as offsets from the place. Most blocks need only the two.
    std::array<int, 2> edge{};
    std::vector<int> restOfEdge;
  };

  Family(const sliding::Board<Cells>& board, std::size_t firstBody, std::string_view off);

  // Of blocks at these places, those that can take the step.
  static Cells ableTo(const Step& step, Cells at, Cells gaps) {
    at &= step.from & sliding::cellsBefore(gaps, step.edge[0]) & sliding::cellsBefore(gaps, step.edge[1]);
    for (const int offset : step.restOfEdge) at &= sliding::cellsBefore(gaps, offset);
    return at;
  }

  // The places at which a block would be on free cells only.
  Cells fitting(Cells free) const {
    Cells fits = places & free;
    for (Cells rest = shape ^ 1U; rest != 0; rest = sliding::withoutFirst(rest))
      fits &= free >> sliding::firstCell(rest);
    return fits;
  }

  // A bit for each Direction in which a step leads to one of the `open` places.
  unsigned waysFrom(int place, Cells open) const {
    const auto way = [&](unsigned i) {
      if constexpr (sliding::kIsWide<Cells>) {
        return (sliding::hasCell(steps[i].from, place) && sliding::hasCell(open, place + steps[i].stride)
                    ? 1U
                    : 0U)
               << i;
      } else {
        return ((steps[i].from & sliding::cellsBefore(open, steps[i].stride)) >> place & 1U) << i;
      }
    };
    return static_cast<unsigned>(way(0) | way(1) | way(2) | way(3));
  }

  // Calls `reach(via, place, swept)` for each of the `open` places that a block can get to, round corners
  // too. Some way there keeps to the cells of `swept`, and has its last step from `via`.
  template <class Reach>
  void forEachReached(int from, unsigned firstWays, Cells open, const Reach& reach) const {
    std::array<sliding::CellNumber<Cells>, sliding::kMostCells<Cells>> todo;
    std::size_t waiting = 0;
    Cells swept = shape << from;
    for (unsigned ways = firstWays;; ways = waysFrom(from, open)) {
      for (; ways != 0; ways = sliding::withoutFirst(ways)) {
        const int to = from + steps[std::countr_zero(ways)].stride;
        open ^= sliding::onlyCell<Cells>(to);
        todo[waiting++] = static_cast<sliding::CellNumber<Cells>>(to);
        reach(from, to, swept | shape << to);
      }
      if (waiting == 0 || open == 0) return;
      from = todo[--waiting];
      swept |= shape << from;
    }
  }

  std::size_t body;
  bool unique;
  bool frozen;
  Cells shape = 0;
  Cells places = 0;
  // By Direction.
  std::array<Step, 4> steps{};
  Cells startPlaces = 0;
  // A place where no move may end, or -1.
  int barredPlace = -1;
  // Where its one block must end up, or -1.
  int goal = -1;
};

// The hero's comes first.
template <class Cells>
std::vector<Family<Cells>> familiesOf(const sliding::Board<Cells>& board, std::string_view off);

// For each family, the place that is the mirror image of each.
using Mirror = std::vector<std::array<std::uint8_t, sliding::kMostCells<sliding::SmallCells>>>;
// One that changes neither the floor, a goal nor any block's shape, if there is one.
std::optional<Mirror> findMirror(const sliding::SmallBoard& board,
                                 const std::vector<Family<sliding::SmallCells>>& families);

}  // namespace parsmith::klotski
