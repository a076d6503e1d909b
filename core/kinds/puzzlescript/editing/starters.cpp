#include "core/kinds/puzzlescript/editing/starters.hpp"

#include "assets/embedded.hpp"
#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/game_kind.hpp"
#include "core/kinds/puzzlescript/script_reader.hpp"

namespace parsmith::puzzlescript {
namespace {

// "games/starters/3-ice.txt" is the starter "ice". Its first comment is its tagline.
Starter starterOf(const EmbeddedFile& file) {
  const Reading reading = readScript(file.text, nullptr);
  const Game& game = bookOf(*reading.kind)->game;
  const std::string_view stem = file.path.substr(0, file.path.rfind('.'));
  const std::string_view comment = file.text.substr(file.text.find('(') + 1);
  Starter starter{.id = std::string(stem.substr(stem.find('-') + 1)),
                  .title = game.prelude.title,
                  .tagline = std::string(comment.substr(0, comment.find(')'))),
                  .text = std::string(file.text),
                  .picture = reading.kind->thumbnail(reading.script.levels.front().level)};
  for (const WrittenRule& rule : game.written) addOnce(starter.mechanics, rule.name);
  return starter;
}

}  // namespace

std::span<const Starter> starterGames() {
  static const std::vector<Starter> kAll = [] {
    std::vector<Starter> all;
    for (const EmbeddedFile& file : embeddedGames()) {
      if (file.path.starts_with("games/starters/")) all.push_back(starterOf(file));
    }
    return all;
  }();
  return kAll;
}

KindPtr plainGameKind() { return loadRules(starterGames().back().text).value(); }

}  // namespace parsmith::puzzlescript
