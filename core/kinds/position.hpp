#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kinds/findings.hpp"

namespace parsmith {

class Position;
using PositionPtr = std::shared_ptr<const Position>;

// One action of the player's, with what it looks like and where it leads.
struct Turn {
  std::string action;
  std::vector<Motion> motions;
  PositionPtr after;
};

enum class Standing : std::uint8_t { Playing, Won, Lost };

// A level in play. It never changes, so a history is a list of them and any thread may hold one.
class Position {
 public:
  virtual ~Position() = default;

  virtual Standing standing() const = 0;
  // What the player has spent so far, in the kind's unit.
  virtual int cost() const = 0;
  virtual Scene scene() const = 0;

  // What the player can do with a thing in the scene.
  virtual std::vector<Turn> turnsOf(PickId pick) const = 0;
  // Nothing if the action is not legal here.
  virtual std::optional<Turn> play(std::string_view action) const = 0;
  // The cheapest way to win from here.
  virtual Outcome finish(Budget& budget) const = 0;
};

}  // namespace parsmith
