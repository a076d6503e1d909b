#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "core/kind/findings.hpp"
#include "core/kind/game_edit.hpp"

namespace parsmith {

// A level or a message, in the order of play.
struct GameEntry {
  // Its place among the levels, from 0, or -1 for a message.
  int level = -1;
  std::string message;
  int line = 0;
};

// Something wrong with a game's text. One about the whole of it is on line 0.
struct SourceNote {
  int line = 0;
  Severity severity = Severity::Error;
  std::string message;
};

class GameSource;
using GameSourcePtr = std::shared_ptr<const GameSource>;

// One version of the text of a designer's own game, and what that reads as. It never changes: an edit gives
// another, which differs only in the lines that the edit is about.
class GameSource {
 public:
  virtual ~GameSource() = default;

  virtual const std::string& text() const = 0;
  // Errors first, and then by line.
  virtual const std::vector<SourceNote>& notes() const = 0;
  // An error leaves it open how the game plays. Nothing may then be said to be true of its levels.
  virtual bool isBroken() const = 0;
  // While it is broken, these two are those of the last version that was not. There is always a level, even
  // if no entry has it.
  virtual const std::vector<Level>& levels() const = 0;
  virtual const std::vector<GameEntry>& entries() const = 0;

  // Another version, byte for byte.
  virtual GameSourcePtr withText(std::string text) const = 0;
  // The error says why the edit would leave the game with a fault that it does not have now.
  virtual Result<GameSourcePtr> edited(const GameEdit& edit) const = 0;
};

}  // namespace parsmith
