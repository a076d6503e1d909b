#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/kind/position.hpp"
#include "core/model/level.hpp"
#include "core/play/piece_drag.hpp"

namespace parsmith {

// A game on a copy of a valid level.
class PlaySession {
 public:
  explicit PlaySession(Level level);

  const Level& level() const { return level_; }
  // The record of the game so far, without what was undone.
  Names actions() const;
  const Position& position() const { return *current(); }
  // With pieces where their drag or their slide has got to.
  Scene scene() const;
  // Call it every frame.
  void advance(float seconds);
  bool animating() const { return slide_ < 1 || lift_ < 1 || (solving_ && !plan_.empty()); }

  void grab(Vec pointer);
  void dragTo(Vec pointer);
  void drop();
  // Also puts back a piece that is held.
  void cancelDrag() {
    drag_.reset();
    held_ = kNoPick;
    pressed_.reset();
    pointAway();
  }
  const PieceDrag* drag() const { return drag_ ? &*drag_ : nullptr; }
  // For PlayGesture::Pick: a click on something, or on kNoPick.
  void choose(PickId pick);
  PickId held() const { return held_; }

  // For PlayGesture::Point. `drop` lets the button go.
  const std::string& tool() const { return tool_; }
  void pickTool(std::string tool) { tool_ = std::move(tool); }
  void press(Vec pointer, bool removing);
  void pointAt(Vec pointer, std::optional<PickId> pick = std::nullopt);
  void pointAway();
  const Response& response() const { return response_; }
  bool isPressed() const { return pressed_.has_value(); }
  // Each makes the turn that it stands for here, if there is one.
  void play(std::string_view action);
  void pressKey(GameKey key);

  // What the game cost and used, once it is won.
  const Solution* win() const { return win_ ? &*win_ : nullptr; }

  // Null at the start.
  const Turn* lastTurn() const { return turns_.empty() ? nullptr : &turns_.back(); }
  const std::vector<Turn>& turns() const { return turns_; }
  bool canUndo() const { return !turns_.empty(); }
  bool canRedo() const { return !undone_.empty(); }
  void undo();
  void redo();
  void reset();

  // Help comes from outside, since a game has no solver. The player's next turn ends the wait for it.
  void awaitHelp(bool toPlayOut);
  // `actions` win from here, if there are any.
  void takeHelp(const Names& actions, std::string advice);
  // The next turn of a cheapest way to win from here, once it is known.
  const Turn* hint() const { return hint_ ? &*hint_ : nullptr; }
  void stopHelping();
  bool thinking() const { return thinking_; }
  bool solving() const { return solving_; }
  // A hint has been shown, or a turn made for the player.
  bool wasHelped() const { return helped_; }
  // What the last hint or auto-solve found out.
  const std::string& advice() const { return advice_; }

 protected:
  const PositionPtr& current() const { return turns_.empty() ? start_ : turns_.back().after; }

 private:
  void makeIfLegal(std::optional<Turn> turn);
  void make(Turn turn);
  void startSlide(std::vector<Motion> motions);

  void noteStanding();

  Level level_;
  PositionPtr start_;
  std::vector<Turn> turns_;
  std::vector<Turn> undone_;

  std::optional<PieceDrag> drag_;
  Vec grabbedAt_;
  PickId held_ = kNoPick;
  float lift_ = 1;
  // The rules have already moved on, so these routes end at 0,0.
  std::vector<Motion> sliding_;
  float slide_ = 1;
  Film film_;

  std::string tool_;
  std::optional<Handling> pressed_;
  Response response_;
  // Where the last turn was made. A preview there, of taking it back, would hide it.
  std::optional<Vec> justMadeAt_;
  std::optional<Solution> win_;

  bool thinking_ = false;
  // The rest of the way, last action first.
  std::vector<std::string> plan_;
  std::optional<Turn> hint_;
  bool solving_ = false;
  bool helped_ = false;
  std::string advice_;
};

}  // namespace parsmith
