#include "core/kinds/puzzlescript/editing/lettering.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/game_kind.hpp"
#include "core/kinds/puzzlescript/language/rule_syntax.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/script_reader.hpp"

namespace parsmith::puzzlescript {
namespace {

// Those that are easy to type come first. None means anything in a rule, in the legend or at a row's start.
constexpr std::u32string_view kPlainLetters =
    U"ABCDEFGHIJKLMNOPQRSTUWXYZ0123456789@$%&*!?~:;ÀÁÂÄÇÈÉÊËÌÍÎÏÑÒÓÔÖÙÚÛÜБГДЖЗИЛПФЦЧШЮЯ";
// Chinese characters follow, which have no case and outnumber the cells of any level.
constexpr Symbol kFirstSpareLetter = 0x4E00;

}  // namespace

Error lacksSection(Section section) {
  return {fmt::format("The game has no {} section. Add that heading under Source.", headingOf(section))};
}

void Lettering::reserve(std::string_view name) { taken_.insert(folded(name)); }

bool Lettering::isFree(Symbol letter) const {
  const std::string key = toUtf8(folded(letter));
  return book_->game.find(key) == nullptr && !taken_.contains(key) && !isKeyword(key);
}

Result<Symbol> Lettering::define(const Names& objects, Symbol wish) {
  Symbol letter = wish;
  for (std::size_t next = 0; !isFree(letter); ++next)
    letter =
        next < kPlainLetters.size() ? kPlainLetters[next] : static_cast<Symbol>(kFirstSpareLetter + next);
  reserve(toUtf8(letter));
  const std::string line = fmt::format("{} = {}", toUtf8(letter), joined(objects, " and "));
  // It goes with the other letters.
  const std::u32string& letters = book_->symbols.letters();
  const int last = letters.empty() ? 0 : book_->game.find(toUtf8(folded(letters.back())))->line;
  if (const int heading = text_->sections().headings[static_cast<int>(Section::Legend)].number;
      heading > 0 && last > heading) {
    text_->insertAfter(text_->pastComment(last), line);
  } else if (!text_->addToSection(Section::Legend, {line})) {
    return fail(lacksSection(Section::Legend));
  }
  return letter;
}

Result<Symbol> Lettering::letterFor(Symbol symbol, const RuleBook& source) {
  const Game& game = book_->game;
  if (&source == book_ && !source.symbols.isStandIn(symbol)) return symbol;
  Ids objects;
  for (const int object : source.symbols.objectsOf(symbol)) {
    const std::string& name = source.game.objects[object].name;
    const Meaning* meaning = game.find(folded(name));
    if (meaning == nullptr || meaning->sort != Meaning::Sort::Single)
      return fail({fmt::format("The level has {}, which the game no longer has.", name)});
    objects.push_back(meaning->objects.front());
  }
  std::ranges::sort(objects);
  if (contains(book_->symbols.letters(), symbol) && book_->symbols.objectsOf(symbol) == objects)
    return symbol;
  if (const auto letter = book_->symbols.letterOf(objects)) return *letter;
  if (const auto known = made_.find(objects); known != made_.end()) return known->second;

  Ids topFirst = objects.empty() ? Ids{game.background.objects.front()} : objects;
  std::ranges::sort(topFirst, std::greater(), [&](int object) { return game.layerOf(object); });
  Names names;
  for (const int object : topFirst) names.push_back(game.objects[object].name);
  const Symbol wish = objects.empty() ? kEmpty : fromUtf8(capitalised(names.front())).front();
  return define(names, wish).map([&](Symbol letter) { return made_[objects] = letter; });
}

Result<Grid> Lettering::gridOf(const Level& level) {
  const RuleBook& source = *bookOf(*level.kind);
  Grid grid = level.layer(kTiles);
  std::map<Symbol, Symbol> letters;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < sizeOf(grid.rows()[y]); ++x) {
      const Symbol symbol = grid.at({x, y});
      if (!letters.contains(symbol)) {
        const auto letter = letterFor(symbol, source);
        if (!letter) return fail(letter.error());
        letters[symbol] = *letter;
      }
      grid.set({x, y}, letters[symbol]);
    }
  }
  return grid;
}

Level withOwnLetters(Level level) {
  const KindPtr kind = level.kind;
  const RuleBook& book = *bookOf(*kind);
  const auto isStandIn = [&](Symbol symbol) { return book.symbols.isStandIn(symbol); };
  if (std::ranges::none_of(level.layer(kTiles).symbols(), isStandIn)) return level;
  SourceText text(kind->rules());
  auto grid = Lettering(book, text).gridOf(level);
  auto rules = grid.and_then([&](const Grid&) { return loadRules(text.result()); });
  // With no legend to add to, the stand-ins stay, and the level's file will say that it is invalid.
  if (!rules) return level;
  level.kind = std::move(*rules);
  level.layers[kTiles] = std::move(*grid);
  level.require = text.updated(level.require);
  return level;
}

}  // namespace parsmith::puzzlescript
