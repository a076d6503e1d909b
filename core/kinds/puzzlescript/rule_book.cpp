#include "core/kinds/puzzlescript/rule_book.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/engine/level_rules.hpp"

namespace parsmith::puzzlescript {
namespace {

// Of the objects that a level can hold and that block the player, the one that the fewest rules look for.
std::optional<int> wallOf(const RuleBook& book) {
  const Game& game = book.game;
  std::vector<int> mentions(game.objects.size());
  forEachRule(game, [&](const Group&, const Rule& rule) {
    forEachCell(rule, [&](const RuleCell& cell) {
      for (const int object : cell.test.present) ++mentions[object];
    });
  });
  if (const Meaning* named = game.find("wall"); named != nullptr && book.hasLetter(named->objects.front()))
    return named->objects.front();
  Ids blockers = game.layers[game.layerOf(game.player.objects.front())];
  std::erase_if(blockers,
                [&](int object) { return contains(game.player.objects, object) || !book.hasLetter(object); });
  if (blockers.empty()) return std::nullopt;
  return std::ranges::min(blockers, {}, [&](int object) { return mentions[object]; });
}

}  // namespace

RuleBook::RuleBook(Game read, Faults found)
    : game(std::move(read)),
      faults(std::move(found)),
      look(game),
      symbols(game),
      lettered_(game.objects.size()) {
  for (const Symbol letter : symbols.letters()) {
    for (const int object : symbols.objectsOf(letter)) lettered_[object] = true;
  }
  wall = wallOf(*this);
}

Board RuleBook::boardOf(const Level& level) const {
  return puzzlescript::boardOf(level.layer(kTiles), game,
                               [&](Symbol symbol) { return symbols.objectsOf(symbol); });
}

}  // namespace parsmith::puzzlescript
