#pragma once

#include "editor/session/workspace.hpp"
#include "editor/ui/commands.hpp"

namespace parsmith::ui {

struct GameView;

// What every panel is given.
struct Context {
  editor::Workspace& workspace;
  editor::Tab& tab;
  Commands& commands;
  GameView& game;
};

// Whether the open region is too narrow for things to stand side by side.
inline bool isNarrow() { return rowSpace().size().x < px(300); }

// Each draws into the region that is open.
void palettePanel(const Context& context);
void levelPanel(const Context& context);
void helpersPanel(const Context& context);
void intentPanel(const Context& context);
void verdictPanel(const Context& context);
// The part of the verdict that a small window has no room for there.
void figuresPanel(const Context& context);
void strategiesPanel(const Context& context);
void warningsPanel(const Context& context);
void solutionPanel(const Context& context);
void packPanel(const Context& context);
void historyPanel(const Context& context);
void repairsPanel(const Context& context);

// The Verdict panel in a few words. The report may be null.
std::string verdictInBrief(const Report* report);
// What its button says.
const char* labelOf(Goal goal);

// The number of errors and warnings, for the panel's title.
int warningCount(const editor::Tab& tab);

}  // namespace parsmith::ui
