#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/kinds/puzzlescript/engine/watch.hpp"
#include "core/search/budget.hpp"

namespace parsmith::puzzlescript {

// A level between two key presses.
struct Snapshot {
  // The planes of the changing objects.
  Words objects;
  // What a restart goes back to: the level as written, or its last checkpoint.
  std::shared_ptr<const Words> restartTo;
  Rng random{1};
};

struct Played {
  Ending ending = Ending::Played;
  // After a restart, the level as it starts again. After a move that never ends, as it was.
  Snapshot after;
  // The boards that PuzzleScript's undo would keep for this key, oldest first.
  std::vector<Words> undoSteps;
  std::vector<Event> events;
  bool drewRandom = false;
  bool metLimit = false;
};

// Plays single keys from any position, for people and for replays.
class Player {
 public:
  // The plan and the budget must outlive it.
  Player(const Plan& plan, Budget& budget);
  ~Player();
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  Played start();
  Played press(const Snapshot& from, Way key);
  Played restart(const Snapshot& from, bool byRule = false);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace parsmith::puzzlescript
