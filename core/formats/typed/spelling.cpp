#include "core/formats/typed/spelling.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"

namespace parsmith::typed {
namespace {

constexpr std::size_t kShortestWord = 6;
constexpr std::size_t kLongestRow = 32;

Rows splitRows(const Cells& cells, std::u32string_view breaks) {
  Rows rows(1);
  for (const Cell& cell : cells) {
    if (contains(breaks, cell.symbol)) {
      rows.emplace_back();
    } else if (!contains(std::u32string_view(U" ,;\"'`[]"), cell.symbol)) {
      rows.back().push_back(cell);
    }
  }
  std::erase_if(rows, [](const Cells& row) { return row.empty(); });
  return rows;
}

Rows foldedLike(const Cells& cells, const Level& level) {
  const Area board = level.bounds();
  Rows rows;
  if (board.width == 0 || sizeOf(cells) <= board.width * (board.height - 1)) return rows;
  for (std::size_t at = 0; at < cells.size(); at += board.width)
    rows.emplace_back(cells.begin() + at, cells.begin() + std::min(cells.size(), at + board.width));
  return rows;
}

// From the first word that touches a slash to the last, or all of a line with spaces between its cells.
std::optional<std::string_view> slashedPart(std::string_view line, const Words& words) {
  if (std::ranges::count(line, '/') < 2) return std::nullopt;
  const auto isSpaced = [](std::string_view word) {
    return word.size() == 1 || (word.size() <= 3 && contains(word, '/'));
  };
  if (std::ranges::all_of(words, isSpaced)) return spanOf(words.front(), words.back());
  const auto hasSlash = [](std::string_view word) {
    const bool date = word.size() > 4 && word.size() <= 10 &&
                      word.find_first_not_of("0123456789/") == std::string_view::npos;
    return contains(word, '/') && !date;
  };
  auto first = std::ranges::find_if(words, hasSlash);
  if (first == words.end()) return std::nullopt;
  auto last = std::find_if(words.rbegin(), words.rend(), hasSlash).base() - 1;
  const auto isBoard = [](std::string_view word) {
    return std::ranges::count(word, '/') >= 2 && !word.ends_with('/');
  };
  if (isBoard(*first) && isBoard(*last)) return *first;
  if (*first == "/" && first != words.begin()) --first;
  if (*last == "/" && last + 1 != words.end()) ++last;
  return spanOf(*first, *last);
}

// As in "car1,car1,empty". No row of a board says so, and no car is as long as the board.
bool areNames(const Words& words) {
  const auto startsAlike = [&](std::string_view word) { return word.front() == words.front().front(); };
  return std::ranges::any_of(words,
                             [](std::string_view word) {
                               return isProse(fromUtf8(word)) && (meansEmpty(word) || meansHero(word));
                             }) ||
         (std::ranges::all_of(words, startsAlike) && isLetter(words.front().front()) &&
          !contains(std::string_view("oOxX"), words.front().front()));
}

// Five or more words of one length. Four could be a row across the sides of a cube.
std::optional<std::string_view> evenRun(const Words& words) {
  for (std::size_t first = 0, end = 0; first < words.size(); first = end) {
    while (end < words.size() && words[end].size() == words[first].size()) ++end;
    if (end - first >= 5 && words[first].size() >= 3 &&
        !areNames({words.begin() + first, words.begin() + end}))
      return spanOf(words[first], words[end - 1]);
  }
  return std::nullopt;
}

// What a sentence, Markdown or a web address puts round a board.
std::string_view unwrapped(std::string_view word) {
  if (const std::size_t scheme = word.find("://"); scheme != std::string_view::npos) {
    for (std::size_t at = scheme; at < word.size();) {
      const std::size_t end = std::min(word.find_first_of("/#?=&)", at), word.size());
      if (isLongWord(word.substr(at, end - at))) return word.substr(at, end - at);
      at = end + 1;
    }
    return word.substr(0, 0);
  }
  const std::size_t first = word.find_first_not_of("('");
  if (first == std::string_view::npos) return word;
  if (word.ends_with(").") || word.ends_with("'.") || (word.starts_with("**") && word.ends_with("**.")))
    word.remove_suffix(1);
  word = word.substr(first, word.find_last_not_of(")':!?") + 1 - first);
  if (word.size() > 4 && word.starts_with("**") && word.ends_with("**"))
    word = word.substr(2, word.size() - 4);
  // Where o is the empty cell, a dot at the end is a full stop.
  if (word.find('.') + 1 == word.size() && contains(word, 'o')) word.remove_suffix(1);
  return word;
}

bool hasEvenRows(const Rows& rows) {
  return rows.size() >= 3 &&
         std::ranges::all_of(
             rows, [&](const Cells& row) { return row.size() >= 3 && row.size() == rows.front().size(); }) &&
         !std::ranges::all_of(rows, [](const Cells& row) { return isProse(symbolsOf(row)); });
}

}  // namespace

bool isLongWord(std::string_view word) {
  const auto isSign = [](char c) { return contains(std::string_view(".#_~-+*@"), c); };
  const auto belongs = [&](unsigned char c) { return c < 0x80 && (isLetter(c) || isDigit(c) || isSign(c)); };
  return word.size() > kLongestRow && std::ranges::all_of(word, belongs) &&
         !std::ranges::all_of(word, isSign);
}

bool looksSpelled(std::string_view word) {
  const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
  const auto belongs = [&](char c) {
    return isCapital(c) || isDigit(static_cast<unsigned char>(c)) || contains(std::string_view("ox.#/"), c);
  };
  int pairs = 0;
  for (std::size_t at = 1; at < word.size(); ++at)
    pairs += word[at] == word[at - 1] && isCapital(word[at]) ? 1 : 0;
  const bool roomy = word.find("oo") != std::string_view::npos || word.find("..") != std::string_view::npos;
  return word.size() >= kShortestBoard && std::ranges::all_of(word, belongs) &&
         word.find_first_of("o./") < word.size() - 1 && pairs >= (roomy ? 1 : 2);
}

Spelled spell(const Guesser& guesser, std::string_view text, TextPlace place) {
  Spelled spelled{.text = text, .whole = text};
  const Cells cells = cellsOf(text, place);
  const bool marked = text.find_first_of("/|\n") != std::string_view::npos;
  spelled.rows = splitRows(cells, marked ? U"/|\n" : U" ,;");
  if (spelled.rows.size() == 1 ||
      std::ranges::all_of(spelled.rows, [](const Cells& row) { return row.size() == 1; })) {
    const Rows whole = splitRows(cells, U"");
    if (whole.empty()) return spelled;
    spelled.guess = guesser.ofWord(toUtf8(symbolsOf(whole.front())));
    spelled.rows = foldedLike(whole.front(), spelled.guess.reading.level);
  } else if (const Grid grid = gridOf(spelled.rows);
             std::max(grid.width(), grid.height()) <= kLargestReadableSide) {
    spelled.guess = guesser.ofGrid(grid);
    // Even rows between slashes are a board, though maybe of no clear kind.
    if (!spelled.guess.isLikely() && !(marked && hasEvenRows(spelled.rows)))
      spelled.guess.reading.likeness = Likeness::None;
  }
  return spelled;
}

std::optional<Spelled> findBoard(const Guesser& guesser, std::string_view line, TextPlace place) {
  const Words words = wordsOf(line);
  Words parts;
  if (const auto part = slashedPart(line, words)) parts.push_back(*part);
  if (const auto part = evenRun(words)) parts.push_back(*part);
  if (words.size() > kLongestRow) parts.push_back(bare(line));
  for (const std::string_view word : words) {
    if (word.size() >= kShortestWord && !contains(unwrapped(word), '/')) parts.push_back(word);
  }
  std::optional<Spelled> best;
  for (const std::string_view whole : parts) {
    const std::string_view part = contains(whole, ' ') ? whole : unwrapped(whole);
    Spelled spelled = spell(guesser, part, placeIn(line, place, part));
    spelled.whole = whole;
    const Likeness likeness = spelled.guess.reading.likeness;
    if (likeness == Likeness::Certain) return spelled;
    const bool counts =
        spelled.guess.isLikely() || (likeness == Likeness::Faint && part.size() >= kShortestBoard);
    if (counts && (!best || likeness > best->guess.reading.likeness)) best = std::move(spelled);
  }
  return best;
}

}  // namespace parsmith::typed
