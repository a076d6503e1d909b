#pragma once

#include "editor/session/workspace.hpp"
#include "editor/ui/commands.hpp"

namespace parsmith::ui {

void addBatchCommands(Commands& commands, editor::Workspace& workspace);
void drawBatchPage(editor::Workspace& workspace, Commands& commands, Box box);
// The headings, and the rows that are in view.
void drawBatchTable(editor::Workspace& workspace, Commands& commands, Box box);

struct FilterLook {
  const char* id;
  const char* label;
  const char* icon;
  Colour tint;
  const char* help;
};
FilterLook lookOfFilter(editor::Batch::Filter filter);

}  // namespace parsmith::ui
