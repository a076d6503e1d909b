#include "core/formats/typed/lines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/comments.hpp"
#include "core/formats/typed/sheet_rows.hpp"
#include "core/formats/typed/spelling.hpp"
#include "core/formats/typed/symbols.hpp"

namespace parsmith::typed {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

// More numbers than this are a whole board on one line.
constexpr std::size_t kLongestNumberRow = 32;

bool isFrameLine(const Cells& cells) {
  const std::u32string symbols = symbolsOf(cells);
  const auto belongs = [](Symbol s) { return isFrame(s) || contains(std::u32string_view(U"+-=: "), s); };
  const auto isCorner = [](Symbol s) {
    return s == U'+' || (isFrame(s) && !contains(std::u32string_view(U"|│┃║"), s));
  };
  const bool underHeadings =
      contains(symbols, U'|') && (symbols.find(U"--") != kNone || contains(symbols, U':'));
  // Nothing but + may be a row of empty cells.
  if (symbols.find_first_not_of(U"+ ") == kNone) return false;
  return std::ranges::all_of(symbols, belongs) && (underHeadings || std::ranges::any_of(symbols, isCorner));
}

// "1 1 10 10 0 0", where a number is one cell however many digits it has.
bool isRowOfNumbers(const Words& words) {
  const auto isSmall = [](std::string_view word) {
    return word.size() <= 2 && (word == "." || numberIn<int>(word));
  };
  // Four pairs of digits could be a row across the sides of a cube.
  return words.size() >= 4 && std::ranges::all_of(words, isSmall) &&
         (words.size() > 4 || std::ranges::any_of(words, isOneCell) || contains(words, "-1"));
}

// Runs of cells between spaces, quotes, brackets and the bars of a frame.
Rows tokensOf(const Cells& cells) {
  Rows tokens(1);
  for (const Cell& cell : cells) {
    if (!isFrame(cell.symbol) && !contains(std::u32string_view(U" ,;\"'`[]"), cell.symbol)) {
      tokens.back().push_back(cell);
    } else if (!tokens.back().empty()) {
      tokens.emplace_back();
    }
  }
  if (tokens.back().empty()) tokens.pop_back();
  return tokens;
}

// "3:", "3.", "Row 3:", a bullet, or the mark of a quoted letter.
void dropRowLabel(Rows& tokens) {
  const std::size_t at = tokens.size() > 2 && lowerCase(toUtf8(symbolsOf(tokens[0]))) == "row" ? 1 : 0;
  if (tokens.size() < at + 2) return;
  const std::string label = toUtf8(symbolsOf(tokens[at]));
  const bool numbered = label.size() <= 3 && numberIn<int>(label.substr(0, label.size() - 1)) &&
                        contains(std::string_view(":)."), label.back());
  const bool bullet =
      tokens.size() == 2 && tokens[1].size() > 2 && (label == ">" || label == "-" || label == "*");
  if (bullet || (numbered && (label.back() != '.' || tokens[at + 1].size() != 2)))
    tokens.erase(tokens.begin(), tokens.begin() + at + 1);
}

bool pointsAtExit(const std::u32string& token) {
  return token.starts_with(U"<-") || token.starts_with(U"<=") || token == U"->" || token == U"-->" ||
         token == U"=>" || token == U"==>";
}

// The rows of boards that stand side by side, which may have arrows between them.
bool areRowsAbreast(Rows& tokens) {
  Rows rows = tokens;
  std::erase_if(rows, [](const Cells& token) { return pointsAtExit(symbolsOf(token)); });
  if (rows.size() < 2) return false;
  std::u32string all;
  for (const Cells& row : rows) all += symbolsOf(row);
  const auto isSmall = [](Symbol s) { return isSmallLetter(s) && s != U'o' && s != U'x'; };

  const auto isAsLong = [&](const Cells& row) {
    return row.size() == rows.front().size() && row.size() >= 4;
  };
  const auto isWord = [](const Cells& row) { return isProse(symbolsOf(row)); };
  const bool mixed = std::ranges::any_of(all, isSmall) && std::ranges::any_of(all, isCapitalLetter);
  if (mixed || !std::ranges::all_of(rows, isAsLong) || std::ranges::all_of(rows, isWord)) return false;
  tokens = std::move(rows);
  return true;
}

Role sortOutTokens(Line& line, const Cells& all) {
  Rows tokens = tokensOf(all);
  const std::size_t typed = tokens.size();
  dropRowLabel(tokens);
  // An arrow that stands apart from an unspaced row marks the exit.
  if (tokens.size() == 2 && tokens[0].size() > 2 && tokens[1].size() == 1 &&
      contains(std::u32string_view(U"<>"), plainArrow(tokens[1][0].symbol)))
    tokens.pop_back();
  Role role = Role::Row;
  const bool abreast = areRowsAbreast(tokens);
  for (const Cells& token : tokens) {
    const std::u32string symbols = symbolsOf(token);
    const std::u32string before = symbolsOf(line.cells);
    const bool word = typed > 1 && !abreast && isProse(symbols);
    const bool remark = word && before.size() >= 4 &&
                        (contains(before, kEmpty) || lowerCase(toUtf8(symbols)).find("exit") != kNone);
    if (role == Role::Row && (remark || (before.size() >= 3 && pointsAtExit(symbols)))) break;
    if (word) role = Role::Prose;
    append(line.cells, token);
  }
  for (const std::u32string_view ending : {U"-->", U"=>", U"/", U"\\"}) {
    if (symbolsOf(line.cells).ends_with(ending) && line.cells.size() > 2 * ending.size())
      line.cells.resize(line.cells.size() - ending.size());
  }
  return role;
}

bool holdsBoard(const Line& line, const Words& words, const Guesser& guesser) {
  // A short word alone may be the row of a grid, unless it is a code.
  const bool alone = words.size() == 1 && line.body.find_first_of("/|") == kNone;
  if (alone && (words.front().size() < kShortestBoard || contains(words.front(), '.'))) return false;
  const auto found = findBoard(guesser, line.body, line.start());
  if (!found) return false;
  if (alone) return found->guess.isLikely() && found->rows.empty() && words.front().size() <= 11;
  const bool rowed =
      found->text.find_first_of("/|") != kNone && found->rows.size() >= 3 && found->rows.front().size() >= 3;
  return rowed || (found->guess.isLikely() && !contains(found->text, '|'));
}

// Without Markdown's emphasis, as in "**Par:** 8".
std::string_view unstarred(std::string_view text) {
  text = bare(text);
  while (text.starts_with("**")) text = bare(text.substr(2));
  while (text.ends_with("**")) text = bare(text.substr(0, text.size() - 2));
  return text;
}

// "W = wall", as a map's key has it.
std::string keyOfLegend(std::string_view symbol, std::string_view meaning) {
  if (!isOneCell(symbol)) return "";
  if (meansWall(meaning)) return "wall";
  if (meansEmpty(meaning)) return symbol == "." ? "" : "empty";
  return meansHero(meaning) && !contains(Names{"goal", "target", "escape"}, lowerCase(meaning)) ? "hero" : "";
}

}  // namespace

std::optional<TypedSetting> settingIn(std::string_view body, const Catalog& kinds) {
  body = bare(body);
  for (const std::string_view bullet : {"- ", "* ", "• "})
    body.remove_prefix(body.starts_with(bullet) ? bullet.size() : 0);
  std::size_t end = body.find_first_of(":=,;\t");
  const bool marked = end != kNone && (body[end] == ':' || body[end] == '=');
  if (end == kNone) end = std::min(body.find(' '), body.size());
  const std::string_view word = unstarred(body.substr(0, end));
  const std::string_view value = unstarred(body.substr(std::min(end + 1, body.size())));
  if (word.size() > 20) return std::nullopt;
  if (value.empty()) {
    return isLayerKey(kinds, lowerCase(word)) ? std::optional(TypedSetting{lowerCase(word), value})
                                              : std::nullopt;
  }
  if (std::string key = marked ? keyOfLegend(word, value) : ""; !key.empty())
    return TypedSetting{std::move(key), word};
  std::string key = settingKey(kinds, word, value);
  if (key.empty() || (!marked && body[end] == ' ' && !numberIn<int>(value))) return std::nullopt;
  // "Goal: get the red car out" is only a remark.
  const Words words = wordsOf(value);
  const auto prose =
      std::ranges::count_if(words, [](std::string_view part) { return isProse(fromUtf8(part)); });
  if (key != "name" && key != "require" && prose > 2) return std::nullopt;
  return TypedSetting{std::move(key), value};
}

namespace {

Role roleOf(Line& line, const Guesser& guesser) {
  if (line.text.size() > kLongestLine) return Role::TooLong;
  const std::string_view unfenced = withoutFences(line.text);
  if (unfenced.size() < line.text.size() && trimmed(unfenced).empty()) return Role::Fence;
  line.body = withoutComment(unfenced);
  const Words words = wordsOf(line.body);
  if (words.empty() && line.body.size() < unfenced.size()) return Role::Comment;
  for (const char separator : {'\t', ';', ',', '|'}) {
    auto cells = sheetCells(line, separator);
    if (!cells || (separator == '|' && isFrameLine(cellsOf(line.body, {})) && contains(line.body, ':')))
      continue;
    line.cells = std::move(*cells);
    line.separator = separator;
    return Role::SheetRow;
  }
  if (words.empty()) return Role::Blank;
  if (std::ranges::any_of(words, isLongWord)) return Role::Entry;
  line.setting = settingIn(line.body, *guesser.kinds);
  if (line.setting) return Role::Setting;
  const Cells all = cellsOf(line.body, line.start());
  if (isFrameLine(all)) return Role::Frame;
  if (auto numbers =
          isRowOfNumbers(words) && words.size() <= kLongestNumberRow ? sheetCells(line, ' ') : std::nullopt) {
    line.cells = std::move(*numbers);
    return Role::Row;
  }
  if (holdsBoard(line, words, guesser)) return Role::Entry;
  const Role role = sortOutTokens(line, all);
  const bool framed = std::ranges::any_of(all, [](const Cell& cell) { return isFrame(cell.symbol); });
  return line.cells.empty() && !framed ? Role::Blank : role;
}

Error tooMany(std::string_view what, std::size_t most) {
  return {fmt::format("There are over {}, which is more than Parsmith reads at once. Split the file.",
                      counted(static_cast<long long>(most), what))};
}

}  // namespace

std::string_view titleIn(std::string_view text) {
  constexpr std::string_view kMarks = " \t,;\"#/*=-_:|`";
  const std::size_t first = text.find_first_not_of(kMarks);
  if (first == kNone || text.find("sep=") != kNone) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(kMarks) + 1 - first);
}

Result<Lines> linesOf(std::string_view text, const Guesser& guesser) {
  if (static_cast<std::size_t>(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'))) >
      kMostLines)
    return fail(tooMany("line", kMostLines));
  Lines lines;
  std::size_t entries = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    Line& line =
        lines.emplace_back(Line{sizeOf(lines) + 1, text.substr(start, end - start), text.substr(start, 0)});
    line.role = roleOf(line, guesser);
    if (line.role == Role::Entry && ++entries > kMostBoards) return fail(tooMany("board", kMostBoards));
    start = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
  }
  adoptSpoiltRows(lines);
  reconsider(lines);
  return lines;
}

}  // namespace parsmith::typed
