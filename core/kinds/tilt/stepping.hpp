#pragma once

#include <array>
#include <vector>

#include "core/kinds/tilt/tray.hpp"

namespace parsmith::tilt {

enum class Fate : std::uint8_t { Rests, Drops, Falls };

// What one tilt did.
struct Tilting {
  Direction way = Direction::Up;
  bool isMove = false;
  bool loses = false;
  CellSet entered;
  // The cells whose tile or feature acted.
  CellSet acted;
  // The holes that took a marble, by the Direction in which it was rolling.
  std::array<CellSet, 4> dropped;
  Elements used = 0;
};

// The same in full, to draw it.
struct Trace {
  struct Step {
    int round = 0;
    int from = 0;
    // It is `from` for a marble that drops where it rests.
    int to = 0;
    Direction way = Direction::Up;
    // On arrival.
    Hue hue = kNoHue;
    Fate fate = Fate::Rests;
  };
  // For each body of the layout before.
  std::vector<std::vector<Step>> steps;
  // After each round. The last is that in which resting marbles drop and glass breaks.
  std::vector<Wear> wear;
};

// All the rules of a tilt, with a body stepping one cell at a time.
class Stepper {
 public:
  explicit Stepper(const Tray& tray) : tray_(&tray) {}

  // It takes no notice of the bar. If it is no move, the layout stays as it was.
  Tilting tilt(Layout& layout, Direction way, Trace* trace = nullptr);
  // Whether the bar rules out a tilt that would be a move.
  bool barMatters(const Layout& layout);

 private:
  struct Roller : Body {
    int index = 0;
    Direction heading = Direction::Up;
    bool isHalted = false;
    bool isGone = false;
    bool hasStepped = false;
    bool hasBounced = false;
    // The conveyor or bouncy wall that has turned it. That counts as used once it steps.
    int turnedBy = -1;
    // The cell of the body that it last ran into.
    int blockedAt = -1;
    // Each cell with each heading.
    BitSet<9> entered;
  };

  void begin(const Layout& layout, Direction way);
  bool playRound();
  bool runConveyors();
  void finish();

  bool step(Roller& roller);
  bool mayEnter(const Roller& roller, int cell);
  void leave(Roller& roller);
  Fate arrive(Roller& roller);
  void meetElement(Roller& roller);
  void haltAtMagnets(Roller& roller);
  void openLocks(int value);
  Fate meetHole(Roller& roller, bool rests);

  void note(int cell, Element element);
  // For what changes the board. That is a use of a stone, where a stone does it.
  void noteChange(const Roller& roller, int cell, Element element);
  void record(const Roller& roller, int from, Direction way, Fate fate);

  const Tray* tray_;
  Trace* trace_ = nullptr;
  std::vector<Roller> rollers_;
  CellSet occupied_;
  CellSet open_;
  CellSet struckGlass_;
  Wear wear_;
  Tilting result_;
};

}  // namespace parsmith::tilt
