#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/base/mutex.hpp"
#include "core/kinds/puzzlescript/language/levels.hpp"

namespace parsmith::puzzlescript {

// What the characters of a game's levels stand for. Painting can make a mix of objects that the legend has no
// letter for. That gets a stand-in, which means the same to every thread, and must never reach a file.
class Symbols {
 public:
  explicit Symbols(const Game& game);

  // Those that can stand in a level, in the order of their lines.
  const std::u32string& letters() const { return letters_; }
  bool isStandIn(Symbol symbol) const;
  // Sorted, and without the background if the game has only one. None for a bad character.
  Ids objectsOf(Symbol symbol) const;
  std::optional<Symbol> letterOf(Ids objects) const;
  // Its letter, or else a stand-in.
  Symbol symbolOf(Ids objects) const;
  Symbol blank() const { return symbolOf({game_->background.objects.front()}); }

  // These two take in the background that a cell gets when its character names none.
  Ids objectsAt(const Grid& grid, Point cell) const;
  Symbol symbolAt(const Grid& grid, Point cell, Ids objects) const;

  // With the object in place of whatever shared its layer.
  Ids with(Ids objects, int object) const;

 private:
  Ids normalised(Ids objects) const;
  std::optional<int> backgroundIn(const Ids& objects) const;
  int backgroundBeside(const Grid& grid, Point cell) const;

  const Game* game_;
  std::u32string letters_;
  std::map<Symbol, Ids> objectsOfLetter_;
  std::map<Ids, Symbol> letterOf_;
  mutable Mutex mutex_;
  mutable std::map<Symbol, Ids> objectsOfStandIn_;
  mutable std::map<Ids, Symbol> standInOf_;
};

}  // namespace parsmith::puzzlescript
