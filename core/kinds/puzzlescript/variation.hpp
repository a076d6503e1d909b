#pragma once

#include <vector>

#include "core/base/rng.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// Random changes to a level that are likely to leave it a level of its game. The players stay as many, the
// objects of a win condition come and go together, and the walls stay closed.
class Variation {
 public:
  Variation(const RuleBook& book, Level level, Rng& rng);

  const Level& level() const { return level_; }

  void changeOneThing();
  void moveOneThing();
  // One more of each object that a win condition places, or one fewer.
  void changeGoals(bool more);
  // By one row or column.
  void changeSize(bool larger);
  // Walls up what is walled off, and cuts away all but one line of wall round the rest.
  void trim();
  void scatter(int object);
  bool has(int object) const;

 private:
  void findRoom();
  Ids at(Point cell) const { return book_->symbols.objectsAt(level_.layer(kTiles), cell); }
  void set(Point cell, Ids objects);
  bool isWall(Point cell) const;
  bool isKept(int object) const;
  std::vector<std::pair<Point, int>> things() const;
  bool put(int object, Point cell);
  void take(int object, Point cell);
  void toggleWall();

  const RuleBook* book_;
  Level level_;
  Rng* rng_;
  // The cells that may change.
  std::vector<Point> room_;
};

}  // namespace parsmith::puzzlescript
