#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/kind/position.hpp"
#include "core/model/level.hpp"
#include "core/playtest/record.hpp"

// A visit, played again under the rules.
namespace parsmith {

// The game as a run's events leave it, one at a time.
class RunPlayer {
 public:
  explicit RunPlayer(PositionPtr start) : start_(std::move(start)) {}

  // False, and nothing changes, for a move that is not legal.
  bool take(const std::string& action);
  const PositionPtr& position() const { return line_.empty() ? start_ : line_.back().after; }
  // The turns that lead here, without those that were undone.
  const std::vector<Turn>& line() const { return line_; }
  bool hasWon() const { return won_; }

 private:
  PositionPtr start_;
  std::vector<Turn> line_;
  bool won_ = start_->standing() == Standing::Won;
};

enum class RunEnd : std::uint8_t {
  Won,
  Skipped,
  // They stopped without a word.
  Left,
  // These two are set aside: it is no game on this level, or playing it again ran out of time.
  Unplayable,
  Unchecked,
};
std::string_view nameOf(RunEnd end);

// All but `end` and `whyNot` are about the run up to its first win.
struct Run {
  RunEnd end = RunEnd::Left;
  std::string whyNot;
  std::size_t events = 0;
  double seconds = 0;
  int cost = 0;
  int undos = 0;
  int restarts = 0;
  Names winningMoves;

  bool isPlayable() const { return end < RunEnd::Unplayable; }
};

Run playAgain(const Visit& visit, const PositionPtr& start, Budget budget);
// To watch a playable run: a turn for each of its events that changes something.
std::vector<Turn> turnsOf(const Visit& visit, const Run& run, const PositionPtr& start);

}  // namespace parsmith
