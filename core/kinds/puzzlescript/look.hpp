#pragma once

#include <vector>

#include "core/kinds/puzzlescript/language/levels.hpp"

namespace parsmith::puzzlescript {

// Draws boards with a game's sprites.
class Look {
 public:
  explicit Look(const Game& game);

  Scene draw(const Board& board) const;

 private:
  struct Sprite {
    // Within a cell at 0,0.
    std::vector<Shape> shapes;
    bool opaque = false;
  };
  static Sprite spriteOf(const Object& object);

  const Game* game_;
  std::vector<Sprite> sprites_;
};

}  // namespace parsmith::puzzlescript
