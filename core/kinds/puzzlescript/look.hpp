#pragma once

#include <vector>

#include "core/kinds/puzzlescript/language/levels.hpp"

namespace parsmith::puzzlescript {

SpritePixels pixelsOf(const Object& object);

// Draws boards with a game's sprites.
class Look {
 public:
  explicit Look(const Game& game);

  Scene draw(const Board& board) const;
  void add(Scene& scene, int object, Box box) const;
  // One cell that shows the object, or the first few of several.
  Scene portrait(const Ids& objects) const;

 private:
  struct Sprite {
    // Within a cell at 0,0.
    std::vector<Shape> shapes;
    bool opaque = false;
    std::string slot;
  };
  static Sprite spriteOf(const Object& object);

  const Game* game_;
  std::vector<Sprite> sprites_;
};

}  // namespace parsmith::puzzlescript
