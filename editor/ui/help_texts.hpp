#pragma once

#include "editor/ui/commands.hpp"

namespace parsmith::ui {

// The commands of the Help menu.
void addHelpCommands(Commands& commands, editor::Workspace& workspace);

}  // namespace parsmith::ui
