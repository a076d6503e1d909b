#pragma once

#include "editor/session/workspace.hpp"
#include "editor/ui/commands.hpp"

// What fills the window when no level is in front.
namespace parsmith::ui {

void drawWelcomePage(editor::Workspace& workspace, Commands& commands, Box box);
void drawGeneratorPage(editor::Workspace& workspace, Commands& commands, Box box);
// Cuts itself off the top of the page.
void drawStageStrip(editor::Workspace& workspace, Box& page);
// The generator's settings, into the region that is open.
void drawGeneratorDials(editor::Workspace& workspace, Commands& commands);

// "Hardness 3.7" or "24 reads". Empty for par, which a card shows anyway.
std::string measureOnCard(const Scale& scale, double value);

}  // namespace parsmith::ui
