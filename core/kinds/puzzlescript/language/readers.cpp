#include "core/kinds/puzzlescript/language/readers.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"

namespace parsmith::puzzlescript {
namespace {

void findPlayerAndBackground(Game& game, Faults& faults) {
  if (const Meaning* player = game.find("player")) {
    game.player = *player;
  } else {
    faults.refuse(0, "The game has nothing called Player. Add it to OBJECTS or to the LEGEND.");
  }
  const Meaning* background = game.find("background");
  if (background == nullptr)
    return faults.refuse(0, "The game has nothing called Background. Add it to OBJECTS or to the LEGEND.");
  game.background = *background;
  if (background->sort == Meaning::Sort::Aggregate) {
    faults.refuse(background->line,
                  "Background cannot be made with \"and\". Make it one object, or use \"or\".");
  } else if (game.spansLayers(*background)) {
    faults.refuse(background->line, "The objects that make up Background must share one collision layer.");
  }
}

}  // namespace

Game readGame(const Sections& sections, Faults& faults) {
  Game game;
  readPrelude(sections[Section::Prelude], game, faults);
  readObjects(sections[Section::Objects], game, faults);
  if (sizeOf(game.objects) > kMostObjects) {
    faults.refuse(game.objects.back().line,
                  fmt::format("The game has more than {} objects, which is the most that Parsmith runs.",
                              kMostObjects));
    return game;
  }
  readLegend(sections[Section::Legend], game, faults);
  checkSounds(sections[Section::Sounds], game, faults);
  readLayers(sections[Section::Layers], game, faults);
  findPlayerAndBackground(game, faults);
  readRules(sections[Section::Rules], game, faults);
  readWinConditions(sections[Section::WinConditions], game, faults);
  return game;
}

}  // namespace parsmith::puzzlescript
