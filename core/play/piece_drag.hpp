#pragma once

#include <vector>

#include "core/kind/position.hpp"

namespace parsmith {

// A piece in the player's hand. It follows the pointer as far as legal turns can take it, and is
// charged the fewest turns that reach the place where it is dropped.
class PieceDrag {
 public:
  PieceDrag(const Position& position, PickId pick);

  // From where the piece was picked up.
  void moveTo(Vec offset);

  // The piece and whatever moves with it.
  const std::vector<PickId>& picks() const { return picks_; }
  Vec shownOffset() const { return shown_; }
  Vec dropOffset() const { return stops_[nearest_].offset; }
  std::vector<Turn> turns() const;
  bool isStuck() const { return stops_.size() == 1; }

 private:
  struct Stop {
    Vec offset;
    std::size_t previous = 0;
    Turn turn;
    // From the previous stop, as offsets from the start.
    std::vector<Vec> route;
  };

  void addStops(const Position& position, std::size_t from, PickId pick);

  std::vector<PickId> picks_;
  // The first is where it began.
  std::vector<Stop> stops_{{}};
  std::size_t nearest_ = 0;
  Vec shown_;
};

}  // namespace parsmith
