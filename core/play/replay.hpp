#pragma once

#include <string>
#include <vector>

#include "core/kind/position.hpp"

namespace parsmith {

inline constexpr float kSlideSeconds = 0.26F;

// A solution to watch: a playhead over its turns.
class Replay {
 public:
  Replay(std::string title, PositionPtr start, const Solution& solution, std::vector<Shape> backdrop = {});

  Replay(std::string title, PositionPtr start, std::vector<Turn> turns)
      : title_(std::move(title)), start_(std::move(start)), turns_(std::move(turns)) {}

  // To draw over the board throughout.
  const std::vector<Shape>& backdrop() const { return backdrop_; }
  const Route& route() const { return route_; }
  void markUnintended() { unintended_ = true; }
  bool isUnintended() const { return unintended_; }

  const std::string& title() const { return title_; }
  const std::vector<Turn>& turns() const { return turns_; }
  // How many turns have been made. Between whole numbers a piece is on its way.
  float head() const { return head_; }
  // The one that is under way, or has just been made. Null at the start.
  const Turn* currentTurn() const;
  bool playing() const { return head_ != target_; }
  Scene scene() const;
  // What the solution points out, once it has been played to the end.
  std::vector<Box> marks() const {
    return head_ == static_cast<float>(turns_.size()) ? marks_ : std::vector<Box>();
  }

  void seek(float head);
  // Plays one turn forwards (1) or backwards (-1).
  void step(int way);
  // A pause comes at the end of the turn that is under way. From the end, it plays again.
  void playOrPause();
  void advance(float seconds);

 private:
  std::string title_;
  PositionPtr start_;
  std::vector<Turn> turns_;
  std::vector<Box> marks_;
  Route route_;
  std::vector<Shape> backdrop_;
  bool unintended_ = false;
  float head_ = 0;
  float target_ = 0;
};

// The turn played backwards, to the position that it came from.
Turn reversed(const Turn& turn, PositionPtr before);

// Slow at both ends.
float eased(float share);

}  // namespace parsmith
