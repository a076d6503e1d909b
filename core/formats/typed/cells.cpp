#include "core/formats/typed/cells.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/notation.hpp"

namespace parsmith::typed {
namespace {

Symbol plainSymbol(Symbol symbol) {
  using View = std::u32string_view;
  if (symbol < 0x80) return symbol == U'\t' || symbol == U'\x1A' || symbol == U'\f' ? U' ' : symbol;
  if (symbol >= U'！' && symbol <= U'～') return symbol - U'！' + U'!';
  if (contains(View(U"\u00A0\u2002\u2003\u2009\u200B\u202F\u3000\uFE0F\uFEFF"), symbol)) return U' ';
  if (contains(View(U"·•∙⋅・。□⬜"), symbol)) return kEmpty;
  if (contains(View(U"█■⬛"), symbol)) return U'#';
  if (contains(View(U"“”‘’"), symbol)) return U'"';
  return contains(View(U"–—−"), symbol) ? U'-' : symbol;
}

std::size_t separatorLength(std::string_view text) {
  if (std::string_view(" \t,;\"[]`\x1A\r\n").find(text.front()) != std::string_view::npos) return 1;
  for (const std::string_view wide : {"\u00A0", "\uFEFF", "“", "”"}) {
    if (text.starts_with(wide)) return wide.size();
  }
  return 0;
}

void stepOver(TextPlace& place, Symbol symbol) {
  place = symbol == U'\n' ? TextPlace{place.line + 1, 1} : TextPlace{place.line, place.column + 1};
}

}  // namespace

TextPlace placeIn(std::string_view text, TextPlace start, std::string_view part) {
  for (const Symbol symbol : fromUtf8(text.substr(0, part.data() - text.data()))) stepOver(start, symbol);
  return start;
}

Cells cellsOf(std::string_view text, TextPlace start) {
  Cells cells;
  cells.reserve(text.size());
  for (const Symbol symbol : fromUtf8(text)) {
    if (symbol == U'…') {
      cells.insert(cells.end(), 3, {kEmpty, start});
    } else if (symbol != U'\r') {
      cells.push_back({plainSymbol(symbol), start});
    }
    stepOver(start, symbol);
  }
  return cells;
}

std::u32string symbolsOf(const Cells& cells) {
  std::u32string symbols;
  for (const Cell& cell : cells) symbols += cell.symbol;
  return symbols;
}

Grid gridOf(const Rows& rows) {
  Names texts;
  for (const Cells& row : rows) texts.push_back(toUtf8(symbolsOf(row)));
  return Grid(texts);
}

Rows rowsOf(const Grid& grid, TextPlace place) {
  Rows rows;
  for (const auto& row : grid.rows()) {
    Cells& cells = rows.emplace_back();
    for (const Symbol symbol : row) cells.push_back({symbol, place});
  }
  return rows;
}

Words wordsOf(std::string_view text) {
  Words words;
  while (!text.empty()) {
    std::size_t end = 0;
    while (end < text.size() && separatorLength(text.substr(end)) == 0) ++end;
    if (end > 0) words.push_back(text.substr(0, end));
    text.remove_prefix(end < text.size() ? end + separatorLength(text.substr(end)) : end);
  }
  return words;
}

std::string_view bare(std::string_view text) {
  const Words words = wordsOf(text);
  return words.empty() ? text.substr(0, 0) : spanOf(words.front(), words.back());
}

std::string_view spanOf(std::string_view first, std::string_view last) { return {first.begin(), last.end()}; }

std::string quoted(std::string_view text) {
  const std::u32string characters = fromUtf8(text.substr(0, 300));
  return '"' + toUtf8(characters.substr(0, 70)) + (characters.size() > 70 ? "…\"" : "\"");
}

bool isOneCell(std::string_view word) {
  return word.size() == 1 || (word.size() <= 4 && fromUtf8(word).size() == 1);
}

bool isDigit(Symbol symbol) { return symbol >= U'0' && symbol <= U'9'; }

bool isLetter(Symbol symbol) {
  const bool isSign = symbol >= 0x2000 && symbol < 0x2C00;
  return lowerCased(symbol) != upperCased(symbol) || (symbol >= 0xC0 && symbol < 0x1F000 && !isSign);
}

bool isSmallLetter(Symbol symbol) { return upperCased(symbol) != symbol; }

bool isCapitalLetter(Symbol symbol) { return lowerCased(symbol) != symbol; }

bool isFrame(Symbol symbol) { return symbol == U'|' || (symbol >= U'─' && symbol <= U'╿'); }

bool isProse(std::u32string_view word) {
  using View = std::u32string_view;
  word.remove_prefix(std::min(word.find_first_not_of(U"(*_"), word.size()));
  word = word.substr(0, word.find_last_not_of(U".:!?)*_") + 1);
  if (word.size() < 2 || !std::ranges::all_of(word, isLetter)) return false;
  const auto isVowel = [](Symbol s) { return s >= 0x80 || contains(View(U"aeiouy"), lowerCased(s)); };
  int lone = 0;
  for (std::size_t i = 0; i < word.size(); ++i)
    lone += (i == 0 || word[i - 1] != word[i]) && (i + 1 == word.size() || word[i + 1] != word[i]) ? 1 : 0;
  return std::ranges::any_of(word, isVowel) && 2 * lone >= sizeOf(word);
}

}  // namespace parsmith::typed
