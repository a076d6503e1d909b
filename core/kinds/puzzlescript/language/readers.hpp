#pragma once

#include "core/kinds/puzzlescript/language/game.hpp"
#include "core/kinds/puzzlescript/language/sections.hpp"

// One for each section, in the order in which they must be called.
namespace parsmith::puzzlescript {

void readPrelude(const Lines& lines, Game& game, Faults& faults);
void readObjects(const Lines& lines, Game& game, Faults& faults);
void readLegend(const Lines& lines, Game& game, Faults& faults);
// Sounds are checked, and not kept.
void checkSounds(const Lines& lines, const Game& game, Faults& faults);
void readLayers(const Lines& lines, Game& game, Faults& faults);
void readRules(const Lines& lines, Game& game, Faults& faults);
void readWinConditions(const Lines& lines, Game& game, Faults& faults);

// Adds a name, unless it is taken by one that goes before it.
void define(Meaning meaning, Game& game, Faults& faults);

// All but the levels. It can be played unless the faults are fatal.
Game readGame(const Sections& sections, Faults& faults);

}  // namespace parsmith::puzzlescript
