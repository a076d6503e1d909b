#pragma once

#include <array>

#include "core/kind/game_design.hpp"
#include "editor/ui/kit/theme.hpp"

namespace parsmith::ui {

// How the pictures of rules show a Modifier.
struct ModifierLook {
  const char* id;
  const char* icon;
  const char* label;
  const char* help;
  // It goes by the screen, and not by the way that the rule's cells run.
  bool fixed = false;
};

inline const ModifierLook& lookOf(Modifier modifier) {
  static constexpr std::array<ModifierLook, 18> kLooks{{
      {"none", "", "Is there", ""},
      {"forward", icon::kRight, "Forward", "It moves towards the next cell of the rule."},
      {"back", icon::kLeft, "Back", "It moves away from the next cell of the rule."},
      {"its-left", icon::kUp, "To its left",
       "It moves across the rule's cells, to the left of the way that they run."},
      {"its-right", icon::kDown, "To its right",
       "It moves across the rule's cells, to the right of the way that they run."},
      {"up", icon::kUp, "Up", "It moves up the screen, whichever way the rule runs.", true},
      {"down", icon::kDown, "Down", "It moves down the screen, whichever way the rule runs.", true},
      {"left", icon::kLeft, "Left", "It moves left on the screen, whichever way the rule runs.", true},
      {"right", icon::kRight, "Right", "It moves right on the screen, whichever way the rule runs.", true},
      {"action", icon::kAction, "Action key", "The player has pressed the action key, X."},
      {"moving", icon::kAnyWay, "Moves",
       "It moves in any way. After the arrow, it moves the way that something did before it."},
      {"still", icon::kPause, "Is still", "It is not moving."},
      {"absent", icon::kBan, "Is not there", "The cell does not have it."},
      {"horizontal", icon::kMirrorAcross, "Sideways", "It moves left or right on the screen.", true},
      {"vertical", icon::kMirrorDown, "Up or down", "It moves up or down the screen.", true},
      {"parallel", icon::kMirrorAcross, "Along", "It moves forward or back."},
      {"perpendicular", icon::kMirrorDown, "Across", "It moves across the rule's cells."},
      {"orthogonal", icon::kAnyWay, "Walks", "It moves up, down, left or right.", true},
  }};
  return kLooks[static_cast<std::size_t>(modifier)];
}

}  // namespace parsmith::ui
