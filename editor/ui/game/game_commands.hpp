#pragma once

#include <functional>

#include "editor/ui/commands.hpp"
#include "editor/ui/game/game_view.hpp"

namespace parsmith::ui {

inline constexpr const char* kNewGameGroup = "New Game";
inline constexpr const char* kMechanicGroup = "Add a Mechanic";

// `view` is null unless a game is in front. `show` brings a panel to the front.
void addGameCommands(Commands& commands, editor::Workspace& workspace, GameView* view,
                     const std::function<void(const char*)>& show);
// Into the menu that is open.
void mechanicItems(Commands& commands, editor::Workspace& workspace);

}  // namespace parsmith::ui
