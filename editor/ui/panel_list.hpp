// Every panel that there is, and where each belongs.
#pragma once

#include <span>
#include <string_view>

#include "editor/dock/dock_layout.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {

inline constexpr const char* kCanvas = "canvas";

struct Panel {
  std::string_view id;
  std::string_view title;
  void (*draw)(const Context&);
  // A number to put in its title.
  int (*count)(const editor::Tab&) = nullptr;
  // Without this, every kind has a use for it.
  bool (*suits)(const Schema&) = nullptr;
  // It gives solutions away.
  bool spoils = false;
  // At 100%.
  float leastWidth = 215;
  // It can be used while a game's text has an error.
  bool mendsText = false;
  // It gives nothing away, and so stays while a pack is played through.
  bool suitsPlayers = false;
};

std::span<const Panel> allPanels();
const Panel& panelNamed(std::string_view id);

editor::DockNode levelLayout();
// For a designer's own game.
editor::DockNode gameLayout();
// For a small window.
editor::DockNode compactLevelLayout();
editor::DockNode compactGameLayout();

}  // namespace parsmith::ui
