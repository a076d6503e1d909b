#include "core/formats/typed/symbols.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/typed/cells.hpp"
#include "core/kind/notation.hpp"

namespace parsmith::typed {
namespace {

// In Unicode's private area.
constexpr Symbol kNumberZero = 0xE010;
constexpr Symbol kFirstStandIn = kNumberZero - 9;
constexpr Symbol kFirstWord = kNumberZero + 100;
constexpr Symbol kLastStandIn = 0xF8FF;
constexpr Symbol kWallSymbol = U'#';

// None of these is anyone's habit for a hero, a wall or an empty cell.
constexpr std::u32string_view kSpareLetters = U"BCDEFGHIJKLMNQSTUVY23456789ÀÁÂÄÇÈÉÊËÌÍÎÏÑÒÓÔÖÙÚÛÜÝ";

bool namesOneOf(std::string_view word, const Names& names) {
  std::string letters = lowerCase(word);
  std::erase_if(letters, [](char c) { return contains(std::string_view(" _-"), c); });
  for (const std::string_view noun : {"car", "block", "piece", "cell"}) {
    if (letters.ends_with(noun) && letters != noun) letters.resize(letters.size() - noun.size());
  }
  return contains(names, letters);
}

}  // namespace

bool meansEmpty(std::string_view word) {
  static const Names kWords{"empty", "none", "null", "nil", "blank", "free", "space", "floor", "..", "00"};
  return namesOneOf(word, kWords) || word == "--" || word == "__";
}

bool meansWall(std::string_view word) {
  static const Names kWords{"wall",   "walls",   "obstacle", "obstacles", "rock",  "rocks", "stone",
                            "stones", "barrier", "barriers", "blocked",   "brick", "##"};
  return namesOneOf(word, kWords);
}

bool meansHero(std::string_view word) {
  static const Names kWords{"red",     "hero", "player",   "target", "main",
                            "primary", "goal", "prisoner", "escape"};
  return namesOneOf(word, kWords);
}

std::optional<Symbol> Symbols::ofShort(std::string_view word) {
  if (isOneCell(word)) return cellsOf(word, {}).front().symbol;
  const auto number = word.size() == 2 ? numberIn<int>(word) : std::nullopt;
  if (!number) return std::nullopt;
  return *number >= 0 && *number <= 9 ? U'0' + *number : kNumberZero + *number;
}

Symbol Symbols::add(std::string_view word) {
  if (!find(word) && kFirstWord + words_.size() < kLastStandIn) words_.emplace_back(word);
  return find(word).value_or(U'\uFFFD');
}

std::optional<Symbol> Symbols::find(std::string_view word) const {
  if (word.empty()) return std::nullopt;
  if (const auto symbol = ofShort(word)) return symbol;
  const auto found = std::ranges::find(words_, word);
  return found == words_.end() ? std::nullopt : std::optional<Symbol>(kFirstWord + (found - words_.begin()));
}

std::string Symbols::wordOf(Symbol symbol) const {
  if (symbol < kFirstStandIn || symbol >= kFirstWord + words_.size()) return toUtf8(symbol);
  return symbol >= kFirstWord ? words_[symbol - kFirstWord]
                              : std::to_string(static_cast<int>(symbol - kNumberZero));
}

Grid Symbols::plain(Grid grid, const ReadAs& as) const {
  const auto empty = find(as.empty);
  const auto wall = find(as.wall);
  if (empty || wall) {
    grid = withEachCell(grid, [&](Symbol symbol) {
      if (symbol == wall) return kWallSymbol;
      return symbol == empty ? kEmpty : symbol;
    });
  }
  const std::u32string used = grid.symbols();
  std::u32string spare(kSpareLetters);
  std::erase_if(spare,
                [&](Symbol letter) { return contains(used, letter) || contains(used, lowerCased(letter)); });
  const bool hasEmpty = empty || grid.has(kEmpty) || std::ranges::any_of(words_, meansEmpty);
  for (const Symbol symbol : used) {
    if (symbol < kFirstStandIn || symbol > kLastStandIn) continue;
    const std::string word = wordOf(symbol);
    // Where -1 is the empty cell, 0 is at most one car.
    if (meansEmpty(word) || (word == "-1" && !hasEmpty && countOf(grid, U"0") <= 3)) {
      grid.replace(symbol, kEmpty);
    } else if (meansWall(word)) {
      grid.replace(symbol, kWallSymbol);
    } else if (!spare.empty()) {
      grid.replace(symbol, spare.front());
      spare.erase(0, 1);
    }
  }
  return grid;
}

}  // namespace parsmith::typed
