#pragma once

#include <array>

#include "core/base/bit_set.hpp"
#include "core/kinds/tilt/tray.hpp"

namespace parsmith::tilt {

template <class Visit>
void forEachWay(const Visit& visit) {
  visit.template operator()<Direction::Up>();
  visit.template operator()<Direction::Right>();
  visit.template operator()<Direction::Down>();
  visit.template operator()<Direction::Left>();
}

// The rules of a tilt for a plain tray, on sets of cells, so that all marbles move at once. Searches use it
// in place of the Stepper, for speed.
template <int Words>
class Rolling {
 public:
  using Cells = BitSet<Words>;

  // `low` and `high` are the bits of a marble's colour. Without a marble, `low` marks a crack that has
  // broken.
  struct State {
    Cells marbles;
    Cells low;
    Cells high;

    void put(int cell, unsigned colour) {
      marbles.add(cell);
      if ((colour & 1U) != 0) low.add(cell);
      if ((colour & 2U) != 0) high.add(cell);
    }
    std::uint64_t hash() const {
      return hashOf(std::array{marbles.hash() + 3 * low.hash() + 5 * high.hash()});
    }
    friend bool operator==(const State& a, const State& b) {
      return ((a.marbles ^ b.marbles) | (a.low ^ b.low) | (a.high ^ b.high)).empty();
    }
  };

  struct Move {
    Direction way = Direction::Up;
    Cells entered;
    Cells dropped;
    Cells fallen;
  };

  explicit Rolling(const Tray& tray) : width_(tray.width()) {
    for (int cell = 0; cell < tray.cellCount(); ++cell) {
      const Symbol tile = tray.tile(cell);
      if (tile == kPit) pits_.add(cell);
      if (tile == kPad) pads_.add(cell);
      if (tile == kCrack) cracks_.add(cell);
      if (tile - kHoles[0] < kColours) holes_.put(cell, tile - kHoles[0]);
      if (tile - kPaints[0] < kColours) paints_.put(cell, tile - kPaints[0]);
      for (const Direction way : kDirections) {
        if (tray.next(cell, way) >= 0) open_[static_cast<int>(way)].add(cell);
      }
    }
    hasTraps_ = !(pits_ | pads_ | cracks_ | paints_.marbles).empty();
  }

  static State stateOf(const Layout& layout) {
    State state;
    for (const Body& body : layout.bodies) state.put(body.cell, body.hue);
    layout.wear.broken.forEach([&](int cell) { state.low.add(cell); });
    return state;
  }

  // Here a marble waits for the cell ahead to be empty. Marbles never pass one another, so that ends as
  // stepping them together would.
  template <Direction Way>
  Move tilt(State& state) const {
    return hasTraps_ ? roll<Way, true>(state) : roll<Way, false>(state);
  }

 private:
  template <Direction Way, bool Traps>
  Move roll(State& state) const {
    // Without them, the compiler drops half the work of a step.
    const Cells pits = Traps ? pits_ : Cells();
    const Cells pads = Traps ? pads_ : Cells();
    const Cells cracks = Traps ? cracks_ : Cells();
    const State paints = Traps ? paints_ : State();
    constexpr bool kRising = Way == Direction::Right || Way == Direction::Down;
    const int stride = Way == Direction::Left || Way == Direction::Right ? 1 : width_;
    const auto ahead = [&](const Cells& cells) { return kRising ? cells << stride : cells >> stride; };
    const auto behind = [&](const Cells& cells) { return kRising ? cells >> stride : cells << stride; };
    Move move{Way};
    Cells broken = Traps ? state.low - state.marbles : Cells();
    Cells free = open_[static_cast<int>(Way)];
    auto [marbles, low, high] = state;
    for (Cells moving; !(moving = (marbles & free) - behind(marbles)).empty();) {
      const Cells arrived = ahead(moving);
      const Cells resting = marbles - moving;
      low = (low & resting) | (ahead(low & moving) - paints.marbles) | (arrived & paints.low);
      high = (high & resting) | (ahead(high & moving) - paints.marbles) | (arrived & paints.high);
      broken |= moving & cracks;
      const Cells dropped = (arrived & holes_.marbles) - (low ^ holes_.low) - (high ^ holes_.high);
      const Cells fallen = arrived & (pits | broken);
      marbles = resting | (arrived - dropped - fallen);
      free = free - (arrived & pads);
      move.entered |= arrived;
      move.dropped |= dropped;
      move.fallen |= fallen;
    }
    state = {marbles, (low & marbles) | broken, high & marbles};
    return move;
  }

  int width_;
  // By Direction: the cells from which the tiles allow a step.
  std::array<Cells, 4> open_;
  Cells pits_;
  Cells pads_;
  Cells cracks_;
  State holes_;
  State paints_;
  // Pits, pads, cracks or paint.
  bool hasTraps_ = false;
};

}  // namespace parsmith::tilt
