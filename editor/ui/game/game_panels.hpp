// The panels of a designer's own game. Each draws into the region that is open, and needs a tab with a game.
#pragma once

#include "core/analysis/needs.hpp"
#include "editor/ui/game/game_view.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {

void levelsPanel(const Context& context);
void rulesPanel(const Context& context);
void objectsPanel(const Context& context);
void tablePanel(const Context& context);
void changesPanel(const Context& context);
void sourcePanel(const Context& context);
int changeCount(const editor::Tab& tab);
int errorCount(const editor::Tab& tab);

// Parts of those.
void drawRule(const Context& context, int index, bool isOpen);
void ruleControls(const Context& context, int index);
void winsSection(const Context& context);
void layersSection(const Context& context);

inline const GameDesign& designOf(const Context& context) { return *context.tab.kind().design(); }
inline std::string titleOf(const RuleDesign& rule) {
  return rule.name.empty() ? "Line " + std::to_string(rule.line) : rule.name;
}
// Once the frame is drawn. `then` is called if it could be made.
void editLater(const Context& context, std::string step, GameEdit edit, std::function<void()> then = {});
// Brings the source to the front, at that line.
void showSource(const Context& context, int line);

// An object or a group, as a tile with its name under it.
Touch nameTile(std::string_view id, Box box, const GameDesign& design, const std::string& name,
               bool selected);
// A tile for each object and group, in rows. Returns the one that was clicked.
std::optional<std::string> nameTiles(std::string_view idPrefix, const GameDesign& design,
                                     const Names& selected, bool groupsToo = true);

// How a need is shown.
struct NeedLook {
  const char* label;
  Colour tint;
  const char* help;
};
NeedLook lookOf(Need need);

}  // namespace parsmith::ui
