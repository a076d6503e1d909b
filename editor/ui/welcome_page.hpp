#pragma once

#include "editor/ui/commands.hpp"

namespace parsmith::ui {

// A card for each kind, the samples, and the recent files.
void drawWelcomePage(editor::Workspace& workspace, Commands& commands, Box box);

}  // namespace parsmith::ui
