#pragma once

#include <optional>
#include <vector>

#include "app/web/page_game.hpp"

namespace parsmith::web {

// Lets the keyboard play a kind that is made for a pointer. The arrows hop from one thing to the next, and
// the action key taps it, or takes it and puts it down.
class KeyCursor {
 public:
  void press(GameKey key, PageGame& game);
  // Nothing until a key is pressed.
  const std::optional<Vec>& pixel() const { return pixel_; }
  void hide() { pixel_.reset(); }

 private:
  void hop(Vec way, PageGame& game);

  std::optional<Vec> pixel_;
  Vec grabbedAt_;
};

}  // namespace parsmith::web
