#include <algorithm>

#include "core/base/lists.hpp"
#include "core/formats/typed/lines.hpp"

namespace parsmith::typed {
namespace {

// A line of cells between the rows above and below it, either of which may be empty.
struct Neighbourhood {
  std::u32string above;
  std::u32string own;
  std::u32string below;

  // Cells that a board would account for: floor and walls, and those that touch their like.
  int explained() const {
    int count = 0;
    for (std::size_t x = 0; x < own.size(); ++x) {
      const auto near = [&](const std::u32string& row) {
        return x <= row.size() && contains(row.substr(x > 0 ? x - 1 : 0, x > 0 ? 3 : 2), own[x]);
      };
      const bool floor = contains(std::u32string_view(U".#ox"), own[x]) &&
                         (contains(above, own[x]) || contains(below, own[x]));
      const bool twin = (x > 0 && own[x - 1] == own[x]) || (x + 1 < own.size() && own[x + 1] == own[x]);
      count += floor || twin || near(above) || near(below) ? 1 : 0;
    }
    return count;
  }
  std::size_t widest() const { return std::max(above.size(), below.size()); }
  bool sharesWidth() const { return own.size() == above.size() || own.size() == below.size(); }
  // It has an empty cell within it or, unlike a title, it ends a grid that is in the same case.
  bool couldBeShortRow() const {
    const auto hasSmall = [](const std::u32string& row) { return std::ranges::any_of(row, isSmallLetter); };
    return own.find(kEmpty) < own.size() - 1 || (below.empty() && hasSmall(own) == hasSmall(above));
  }
};

Neighbourhood around(const Lines& lines, std::size_t at) {
  const auto rowAt = [&](std::size_t index) {
    return index < lines.size() && lines[index].role == Role::Row ? symbolsOf(lines[index].cells) : U"";
  };
  return {rowAt(at - 1), symbolsOf(lines[at].cells), rowAt(at + 1)};
}

// "Beginner" and "Level-3", but not "Booxoo".
bool isCapitalised(std::u32string_view word) {
  word.remove_prefix(std::min(word.find_first_not_of(U"#*_=-(<"), word.size()));
  word = word.substr(0, word.find_last_not_of(U"0123456789#*_=-:!?.)>") + 1);
  if (word.size() < 2 || lowerCased(word[0]) == word[0] ||
      word.find_first_not_of(U"ox", 1) == std::u32string_view::npos)
    return false;
  return std::all_of(word.begin() + 1, word.end(),
                     [](Symbol s) { return isLetter(s) && lowerCased(s) == s; });
}

// "---" is a rule, unless the rows beside it use dashes too.
bool isRule(const Neighbourhood& line) {
  if (line.own.size() < 3 || !contains(std::u32string_view(U"-=_*+"), line.own[0]) ||
      line.own.find_first_not_of(line.own[0]) != std::u32string::npos)
    return false;
  return !line.sharesWidth() || !(contains(line.above, line.own[0]) || contains(line.below, line.own[0]));
}

bool isTitle(const Neighbourhood& line) {
  const int length = sizeOf(line.own);
  if (length == 0 || line.own.find(U"..") != std::u32string::npos) return false;
  const int explained = line.explained();
  if (isCapitalised(line.own) && 2 * explained <= length) return true;
  if (line.widest() == 0 || line.sharesWidth()) return false;
  const bool atEdge = line.above.empty() || line.below.empty();
  const bool numbered = std::ranges::any_of(line.own, isDigit);
  if (numbered && length <= 4 && 2 * line.own.size() <= line.widest() &&
      !std::ranges::all_of(line.own, isDigit))
    return true;
  if (numbered && length <= 2 && line.widest() >= 4 && (atEdge || explained == 0)) return true;
  const bool label = length == 1 || explained == 0 || line.own.starts_with(U'(');
  if (line.above.empty() && label && 2 * line.own.size() <= line.widest()) return true;
  // A row with one cell too many or too few must not pass for a title.
  const bool rowLike = explained > 0 || (!numbered && (!atEdge || line.couldBeShortRow()));
  if (rowLike && std::abs(length - static_cast<int>(line.widest())) <= 1) return false;
  // Small blocks are lettered in order.
  const bool lettered =
      length > 1 && std::ranges::is_sorted(line.own) && line.own.back() - line.own.front() < line.own.size();
  const bool worded = numbered || std::ranges::count_if(line.own, isLetter) >= 2;
  return worded && !lettered && (atEdge ? 2 : 3) * explained <= length;
}

// A row with a stray space in it can look like words.
bool isRowAfterAll(const Neighbourhood& line) {
  return line.own.size() <= line.widest() + 1 && 3 * line.explained() >= 2 * sizeOf(line.own);
}

// With spaces for empty cells, a row is known only by how its letters line up with those round it.
bool linesUp(const Lines& lines, std::size_t at) {
  const Cells& cells = lines[at].cells;
  if (cells.size() > 8 || !contains(lines[at].body, ' ')) return false;
  const auto touches = [&](std::size_t index, const Cell& cell) {
    return index < lines.size() &&
           std::ranges::any_of(
               lines[index].cells,
               [&](const Cell& other) {
                 return other.symbol == cell.symbol &&
                        std::abs(other.place.column - cell.place.column) == (index == at ? 1 : 0);
               });
  };
  const int touching = std::ranges::count_if(cells, [&](const Cell& cell) {
    return touches(at - 1, cell) || touches(at, cell) || touches(at + 1, cell);
  });

  const bool oneCase = std::ranges::all_of(cells, isSmallLetter, &Cell::symbol) ||
                       std::ranges::none_of(cells, isSmallLetter, &Cell::symbol);
  return oneCase && 4 * touching >= 3 * sizeOf(cells);
}

// "|..AA..>" has an arrow in place of its frame.
bool endsInExit(const Neighbourhood& line) {
  const std::u32string all = line.above + line.below + line.own;
  return line.own.size() == line.widest() + 1 && line.own.size() > 3 && plainArrow(line.own.back()) == U'>' &&
         all.find_first_of(U"<>^") >= all.size() - 1 && std::ranges::count_if(line.own, isLetter) > 1;
}

// Where empty cells have a mark, a blank one is only a stray separator, and a missing one is a mistake.
void reconsiderSheet(Lines::iterator first, Lines::iterator last) {
  bool marked = false;
  for (auto line = first; line != last; ++line) {
    const std::u32string symbols = symbolsOf(line->cells);
    const std::size_t start = symbols.find_first_not_of(kBlankCell);
    if (start == std::u32string::npos) continue;
    if (symbols.find(kBlankCell, start) < symbols.find_last_not_of(kBlankCell)) return;
    marked = marked || symbols.find_first_of(U".0o-_") != std::u32string::npos;
  }
  const auto isBlank = [](const Cell& cell) { return cell.symbol == kBlankCell; };
  const bool hollow =
      std::all_of(first, last, [&](const Line& line) { return std::ranges::all_of(line.cells, isBlank); });
  for (auto line = first; (marked || hollow) && line != last; ++line) {
    if (line->role != Role::SheetRow) continue;
    std::erase_if(line->cells, isBlank);
    line->role = line->cells.empty() ? Role::Blank : Role::Row;
  }
}

// Markdown's "|-|-|-|" under a table's first line, unless the board has dashes too.
void findTableRule(Lines::iterator first, Lines::iterator last) {
  const auto hasDash = [](const Line& line) { return contains(symbolsOf(line.cells), U'-'); };
  if (last - first < 3 || first[1].separator != '|' || std::count_if(first, last, hasDash) != 1) return;
  if (symbolsOf(first[1].cells).find_first_not_of(U'-') != std::u32string::npos) return;
  first[1].role = Role::Frame;
  first[1].cells.clear();
}

void reconsiderSheets(Lines& lines) {
  for (auto first = lines.begin(); first != lines.end();) {
    const auto last = std::find_if(first, lines.end(), [](const Line& line) {
      return line.role != Role::SheetRow && line.role != Role::Frame;
    });
    findTableRule(first, last);
    reconsiderSheet(first, last);
    first = last == lines.end() ? last : last + 1;
  }
}

}  // namespace

void reconsider(Lines& lines) {
  reconsiderSheets(lines);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].role == Role::Row && isRule(around(lines, at))) lines[at].role = Role::Frame;
  }
  // The plainest titles go first, so that they are not taken for the neighbours of others.
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].role != Role::Row || !isCapitalised(symbolsOf(lines[at].cells))) continue;
    if (isTitle(around(lines, at))) lines[at].role = Role::Prose;
  }
  for (std::size_t at = 0; at < lines.size(); ++at) {
    Role& role = lines[at].role;
    if (role != Role::Row && role != Role::Prose) continue;
    const Neighbourhood line = around(lines, at);
    const bool isRow = linesUp(lines, at) || (role == Role::Row ? !isTitle(line) : isRowAfterAll(line));
    role = isRow ? Role::Row : Role::Prose;
    if (isRow && endsInExit(line)) lines[at].cells.pop_back();
  }
}

}  // namespace parsmith::typed
