#pragma once

#include <string>
#include <utility>
#include <vector>

#include "editor/ui/commands.hpp"

namespace parsmith::ui {

// Those that only the menus have a place for.
void addMenuCommands(Commands& commands, editor::Workspace& workspace);
// The menus, and a tab for each open level. `panelCommands` pairs each panel's command with
// whether it is open. Returns the bar's height.
float drawTopBar(editor::Workspace& workspace, Commands& commands,
                 const std::vector<std::pair<std::string, bool>>& panelCommands);

}  // namespace parsmith::ui
