#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kind/findings.hpp"

namespace parsmith {

class Position;
using PositionPtr = std::shared_ptr<const Position>;

// The scenes between two positions, for a change that is more than things moving.
struct Film {
  // From 0 to 1.
  std::function<Scene(float)> frame;
  float seconds = 0;
};

// One action of the player's, with what it looks like and where it leads.
struct Turn {
  // As a solution lists it. Only its own kind can read it.
  std::string action;
  std::vector<Motion> motions;
  PositionPtr after;
  // If it has one, this is shown and not the motions.
  Film film;
  // For a hint: what to draw, and what to point out.
  std::vector<Shape> cue;
  std::vector<Box> spots;
  PickId pick = kNoPick;
  // What a hint says, where the action's own words would mean nothing to a player.
  std::string hint;
  // The ids of the mechanics that it uses, in a kind that has rules to light up.
  std::vector<std::string> uses;
  // Where on the board it happens, or where what it moves comes to rest.
  Vec place;
};

// For PlayGesture::Point: where the button went down, and where the pointer is. Until it goes down, the
// two are the same.
struct Handling {
  std::string_view tool;
  Vec from;
  Vec to;
  // The right button.
  bool removing = false;
  // In a solid view, where points say too little: what the pointer is on.
  std::optional<PickId> pick;
};

// What letting go would do.
struct Response {
  std::optional<Turn> turn;
  // What it does, or why it does nothing.
  std::string text;
  // To show meanwhile, in place of the position's own scene.
  std::optional<Scene> preview;
};

enum class GameKey : std::uint8_t { Up, Right, Down, Left, Action };

enum class Standing : std::uint8_t { Playing, Won, Lost };

// A level in play. It never changes, so a history is a list of them and any thread may hold one.
class Position {
 public:
  virtual ~Position() = default;

  virtual Standing standing() const = 0;
  // What the player has spent so far, in the kind's unit.
  virtual int cost() const = 0;
  // What a win from here is sure to cost, as far as that is plain to the player.
  virtual int plainCost() const { return cost(); }
  virtual Scene scene() const = 0;
  // Why a game that looks won is not, or empty.
  virtual std::string remark() const { return {}; }
  // The board as text, a row each, in a kind that has such a form.
  virtual std::vector<std::string> rows() const { return {}; }

  // Every legal turn.
  virtual std::vector<Turn> turns() const = 0;

  // How the player picks one: by taking hold of a thing in the scene, by pointing, or by a key.
  virtual std::vector<Turn> turnsOf(PickId /*pick*/) const { return {}; }
  virtual Response respond(const Handling& /*handling*/) const { return {}; }
  virtual std::optional<Turn> turnFor(GameKey /*key*/) const { return std::nullopt; }
  // How many more times one of the schema's play tools can be used, if there is a limit.
  virtual std::optional<int> stockOf(std::string_view /*tool*/) const { return std::nullopt; }

  // Nothing if the action is not legal here. A kind with many turns can find one without listing them all.
  virtual std::optional<Turn> play(std::string_view action) const;
  // The cheapest way to win from here.
  virtual Outcome finish(Budget& budget) const = 0;
};

// As `play`. A key can also do what no solution would, such as set off a rule that restarts the level.
std::optional<Turn> playersTurn(const Position& position, std::string_view action);

}  // namespace parsmith
