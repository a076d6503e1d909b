#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/kind/game_source.hpp"
#include "editor/tools/rule_tools.hpp"

namespace parsmith::ui {

// What the designer has picked in the panels of one game. None of it is part of the game.
struct GameView {
  // The rule that is open, or -1, and the cell and the thing in it that clicks go to.
  int rule = -1;
  std::optional<editor::CellPlace> cell;
  std::string thing;
  // For a few frames, the open rule is scrolled into sight.
  int revealsRule = 0;
  // The same for the end of the panel, where the newest rules and the ways to win are.
  int revealsEnd = 0;
  // The open rule before it was made late, with the arrows that that took away.
  std::optional<RulePicture> early;

  // An object or a group.
  std::string name;
  Colour colour{0xFFFFFF};
  // The sprite as a drag has left it so far.
  std::optional<SpritePixels> painting;

  // The entry of the message that is picked in the strip, or -1 for the level in view.
  int message = -1;
  int draggedEntry = -1;
  int centredEntry = -1;
  float stripScroll = 0;
  float tableScroll = 0;
  // To scroll the source to.
  int wantedLine = 0;

  // These are of that version of the game, and are made when they are first asked for.
  GameSourcePtr version;
  std::map<int, Scene> thumbnails;
  std::optional<std::string> plainText;
  // What the dock last knew, so that it can bring news to the front once.
  bool wasBroken = false;
  bool hadChanges = false;

  void openRule(int index) {
    rule = index;
    cell.reset();
    revealsRule = 3;
  }
};

}  // namespace parsmith::ui
