// Edits to the game in a tab that take more than one GameEdit to say. Each is one undo step.
#pragma once

#include <string>

#include "core/kind/game_design.hpp"
#include "core/kind/language.hpp"

namespace parsmith::editor {

class Tab;

// The entry of the level in view or, if it has none yet, one past the last.
int entryInView(const Tab& tab);
// Those between the level in view and the next.
Names messagesAfter(const Tab& tab);

// These three go after that entry, and the first two come into view.
void addEmptyLevel(Tab& tab, int afterEntry);
void copyEntry(Tab& tab, int entry);
void addMessage(Tab& tab, int afterEntry);

// The player moves into an empty cell, and nothing changes yet.
RulePicture plainRule(const GameDesign& design);
// "Thing", or else "Thing2" and so on.
std::string unusedName(const GameDesign& design, const std::string& stem);
// The game has rules by all the names that the starter's have.
bool hasMechanic(const GameDesign& design, const Starter& starter);

}  // namespace parsmith::editor
