#pragma once

#include "editor/ui/commands.hpp"

namespace parsmith::ui {

inline constexpr const char* kExportGroup = "Export";

void addExportCommands(Commands& commands, editor::Workspace& workspace);
// For the pack page: the button or, while an export runs, its progress and Cancel.
void drawPackExport(Commands& commands, editor::Workspace& workspace);

}  // namespace parsmith::ui
