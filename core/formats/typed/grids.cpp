#include "core/formats/typed/grids.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::typed {
namespace {

// 1 2 3, a b c, or 3 2 1.
bool countsOff(std::u32string_view symbols) {
  const auto from = [&](Symbol first, int step) {
    for (std::size_t i = 0; i < symbols.size(); ++i) {
      if (lowerCased(symbols[i]) != first + step * static_cast<int>(i)) return false;
    }
    return true;
  };
  return symbols.size() >= 3 &&
         (from(U'0', 1) || from(U'1', 1) || from(U'a', 1) || from(U'0' + symbols.size(), -1));
}

bool hasDigits(Rows::const_iterator first, Rows::const_iterator last, std::size_t skipped) {
  return std::any_of(first, last, [&](const Cells& row) {
    return std::any_of(row.begin() + std::min(skipped, row.size()), row.end(),
                       [](const Cell& cell) { return isDigit(cell.symbol); });
  });
}

std::u32string firstCells(Rows::const_iterator first, Rows::const_iterator last) {
  std::u32string column;
  for (; first != last; ++first) column += first->empty() ? kBlankCell : first->front().symbol;
  return column;
}

// Returns whether there was one at the left.
bool takeOffBars(Cells& cells) {
  const auto bar = std::ranges::find_if(cells, isFrame, &Cell::symbol);
  const bool framed =
      bar != cells.end() && std::all_of(cells.begin(), bar, [](const Cell& c) { return c.symbol == U' '; });
  if (framed) cells.erase(cells.begin(), bar + 1);
  cells.erase(std::ranges::find_if(cells, isFrame, &Cell::symbol), cells.end());
  return framed;
}

// With a space as an empty cell, taking every character or every second.
Rows drawnRows(const Block& block, std::size_t stride) {
  Rows rows;
  std::size_t indent = std::u32string::npos;
  std::size_t width = 0;
  bool spaced = false;
  for (const Line* line : block.lines) {
    Cells cells = cellsOf(line->body, line->start());
    const bool framed = takeOffBars(cells);
    indent = std::min(indent, framed && stride == 1 ? 0 : symbolsOf(cells).find_first_not_of(U' '));
    width =
        std::max(width, framed && stride == 1 ? cells.size() : symbolsOf(cells).find_last_not_of(U' ') + 1);
    spaced = spaced || contains(symbolsOf(cells), U' ');
    rows.push_back(std::move(cells));
  }
  if (!spaced) return {};
  for (std::size_t y = 0; y < rows.size(); ++y) {
    Cells row;
    rows[y].resize(width, {U' ', {block.lines[y]->number, 1}});
    for (std::size_t x = indent; x < width; ++x) {
      const Cell& cell = rows[y][x];
      if (cell.symbol == kEmpty || ((x - indent) % stride != 0 && cell.symbol != U' ')) return {};
      if ((x - indent) % stride == 0) row.push_back({cell.symbol == U' ' ? kEmpty : cell.symbol, cell.place});
    }
    rows[y] = std::move(row);
  }
  return rows;
}

bool hasBars(const Block& block) {
  return std::ranges::any_of(cellsOf(block.lines.front()->body, {}), isFrame, &Cell::symbol);
}

// Where a space is an empty cell, a blank line is an empty row, unless there is one after every row.
Rows withBlankLines(Rows rows, const Block& block) {
  const auto gapBefore = [&](std::size_t y) {
    return block.lines[y]->number - block.lines[y - 1]->number - 1;
  };
  int usual = kLargestReadableSide;
  for (std::size_t y = 1; y < rows.size(); ++y) usual = std::min(usual, gapBefore(y));
  for (std::size_t y = rows.size() - 1; y > 0 && usual == 0; --y) {
    const auto isBlank = [](const Line& line) { return line.role == Role::Blank; };
    const int blank =
        std::min<int>(std::count_if(block.lines[y - 1], block.lines[y], isBlank), kLargestReadableSide);
    rows.insert(rows.begin() + y, blank, Cells(rows[y].size(), {kEmpty, {block.lines[y]->number - 1, 1}}));
  }
  return rows;
}

// Where a frame of bars lacks one at the left, or its top has a gap. The other two sides are the usual exits.
std::optional<Direction> openSideOf(const Block& block) {
  int open = 0;
  for (const Line* line : block.lines) {
    const std::u32string symbols = symbolsOf(cellsOf(trimmed(line->body), {}));
    if (symbols.empty() || !isFrame(symbols.back())) return std::nullopt;
    open += isFrame(symbols.front()) ? 0 : 1;
  }
  if (open == 1 && block.lines.size() > 2) return Direction::Left;
  if (open > 0 || block.top == nullptr) return std::nullopt;
  const std::string_view top = trimmed(block.top->body);
  const bool spaced = top.find("--") == std::string_view::npos && top.find("──") == std::string_view::npos;
  return !spaced && contains(top, ' ') && !contains(top, '|') ? std::optional(Direction::Up) : std::nullopt;
}

bool hasUsualSize(const Draft& draft, Point room) {
  const Level& level = draft.guess.reading.level;
  const Point size{level.bounds().width, level.bounds().height};
  return level.kind->notation()->usualSize(size, room) == size;
}

// It has digits or foreign letters, and the rows under it have none such.
bool standsOut(const std::u32string& title, const Rows& below) {
  const auto isOnlyInTitle = [&](auto isOfSort) {
    return std::ranges::any_of(title, isOfSort) && std::ranges::none_of(below, [&](const Cells& row) {
             return std::ranges::any_of(row, isOfSort, &Cell::symbol);
           });
  };
  return isOnlyInTitle(isDigit) || isOnlyInTitle([](Symbol s) { return s >= 0x80; });
}

// A title as wide as the board may pass for its first row, and even give a sound board.
std::vector<Draft> underTitle(const Block& block, const Draft& whole, const Guesser& guesser) {
  if (block.lines.size() < 4) return {};
  const Line& first = *block.lines.front();
  const std::u32string title = symbolsOf(first.cells);
  const Block rest{{block.lines.begin() + 1, block.lines.end()}};
  const bool lettered = !contains(title, kEmpty) && std::ranges::count_if(title, isLetter) >= 2;
  // Small blocks are lettered in order.
  const bool word = lettered && isProse(title) && !std::ranges::is_sorted(title) &&
                    std::ranges::adjacent_find(title) == title.end();
  if (std::ranges::count(title, kEmpty) > 1) return {};
  const bool plain = word || standsOut(title, rest.rows());
  if (!plain && (!lettered || whole.guess.isSound())) return {};
  Draft draft = plainDraft(rest, guesser);
  if (!draft.guess.isSound()) return {};
  const Area board = draft.guess.reading.level.bounds();
  const bool better = whole.guess.isSound() ? draft.guess.reading.likeness > whole.guess.reading.likeness
                                            : plain || hasUsualSize(draft, {board.width, board.height + 1});
  if (!better) return {};
  draft.settings.push_back({"name", std::string(titleIn(first.body))});
  if (whole.guess.isSound())
    draft.remarks.push_back({"assumed", Severity::Note, "The first line is read as a title, not as a row."});
  return {draft};
}

// A square board whose empty cells are spaces, so that its empty rows are blank lines.
std::optional<Block> spacedSquareAt(const Lines& lines, std::size_t start, const Guesser& guesser) {
  constexpr std::size_t kLargestSide = 12;
  Block block;
  for (std::size_t at = start; at < std::min(lines.size(), start + kLargestSide); ++at) {
    if (lines[at].role == Role::Blank) continue;
    if ((lines[at].role != Role::Row && lines[at].role != Role::Prose) || contains(lines[at].body, '.'))
      break;
    block.lines.push_back(&lines[at]);
    block.end = at + 1;
    const std::size_t side = block.end - start;
    if (side == block.lines.size() || (block.end < lines.size() && lines[block.end].role == Role::Row))
      continue;
    const Rows rows = drawnRows(block, 1);
    if (!rows.empty() && rows.front().size() == side &&
        draftOf(withBlankLines(rows, block), guesser).guess.isSound())
      return block;
  }
  return std::nullopt;
}

// Most must be sound, or this is one broken board.
std::vector<Draft> cutUp(const Rows& rows, Point size, const Guesser& guesser) {
  std::vector<Draft> drafts;
  std::size_t sound = 0;
  const int width = commonSize(gridOf(rows)).x;
  for (int top = 0; top < sizeOf(rows) && 2 * sound + 2 >= drafts.size(); top += size.y) {
    for (int left = 0; left < width; left += size.x) {
      Rows part(rows.begin() + top, rows.begin() + top + size.y);
      for (Cells& row : part) {
        if (left + size.x < width) row.resize(std::min(sizeOf(row), left + size.x));
        row.erase(row.begin(), row.begin() + std::min(sizeOf(row), left));
      }
      drafts.push_back(draftOf(std::move(part), guesser));
      sound += drafts.back().guess.isSound() ? 1 : 0;
      if (!drafts.back().guess.isLikely()) return {};
    }
  }
  const bool whole = sizeOf(drafts) == sizeOf(rows) / size.y * (width / size.x);
  return whole && drafts.size() > 1 && 2 * sound >= drafts.size() ? drafts : std::vector<Draft>();
}

}  // namespace

Rows Block::rows() const {
  Rows all;
  for (const Line* line : lines) all.push_back(line->cells);
  return all;
}

Block runAt(const Lines& lines, std::size_t start) {
  Block block{.end = start};
  if (start >= lines.size()) return block;
  const Role role = lines[start].role;
  if (start > 0 && lines[start - 1].role == Role::Frame) block.top = &lines[start - 1];
  for (std::size_t at = start; at < lines.size() && at <= block.end + 1; ++at) {
    if (lines[at].role == Role::Frame) continue;
    if (lines[at].role != role) break;
    block.lines.push_back(&lines[at]);
    block.end = at + 1;
  }
  return block;
}

Block blockAt(const Lines& lines, std::size_t start, const Guesser& guesser) {
  if (auto spaced = spacedSquareAt(lines, start, guesser)) return std::move(*spaced);
  std::vector<Block> parts{runAt(lines, start)};
  Block merged = parts.front();
  const int width = sizeOf(lines[start].cells);
  const bool spacedOut = merged.lines.size() == 1;
  std::size_t usualGap = 0;
  for (bool single = spacedOut; sizeOf(merged.lines) < kLargestReadableSide;) {
    std::size_t next = merged.end;
    while (next < lines.size() && lines[next].isGap()) ++next;
    if (next == lines.size() || lines[next].role != Role::Row ||
        std::abs(sizeOf(lines[next].cells) - width) > 1)
      break;
    const Block part = runAt(lines, next);
    if (parts.size() == 1) usualGap = next - merged.end;
    single = single && part.lines.size() == 1 && next - merged.end <= usualGap;
    // Rows that are too few for a board go with those beyond a comment.
    const bool remarkWithin = next == merged.end + 1 && lines[merged.end].role == Role::Comment &&
                              std::min(merged.lines.size(), part.lines.size()) < 3;
    if (!single && !remarkWithin && sizeOf(merged.lines) + sizeOf(part.lines) > std::max(width, 5)) break;
    append(merged.lines, part.lines);
    merged.end = part.end;
    parts.push_back(part);
  }
  if (parts.size() == 1) return merged;
  const auto sound = std::ranges::count_if(parts, [&](const Block& part) {
    return part.lines.size() >= 3 && plainDraft(part, guesser).guess.isSound();
  });
  const bool belongsTogether = parts.size() == merged.lines.size() || sizeOf(merged.lines) == width ||
                               plainDraft(merged, guesser).guess.isSound();
  return sound < sizeOf(parts) && sound < 2 && belongsTogether ? merged : parts.front();
}

std::optional<Rows> withoutCoordinates(Rows rows) {
  if (rows.size() < 4) return std::nullopt;
  std::u32string names = symbolsOf(rows.front());
  std::erase(names, kBlankCell);
  const bool labelled = countsOff(firstCells(rows.begin() + 1, rows.end())) && rows[1].size() > names.size();
  const bool numbersApart =
      !names.empty() && isDigit(names[0]) && !hasDigits(rows.begin() + 1, rows.end(), 0);
  const bool overSquare = names.size() >= 5 && rows.size() == names.size() + 1 && !isDigit(names[0]);
  const bool named = countsOff(names) && (labelled || numbersApart || overSquare);
  if (named) rows.erase(rows.begin());
  const std::u32string column = firstCells(rows.begin(), rows.end());
  const bool numbered = countsOff(column) && isDigit(column[0]) && !hasDigits(rows.begin(), rows.end(), 1);
  const bool labelsRows = numbered || (named && labelled);
  if (labelsRows) {
    for (Cells& row : rows) row.erase(row.begin());
  }
  return named || labelsRows ? std::optional(std::move(rows)) : std::nullopt;
}

bool takesCoordinatesOff(const Draft& whole, Draft& cut) {
  const bool cutIsBetter = cut.guess.isSound() && cut.guess.reading.likeness > whole.guess.reading.likeness;
  if (whole.guess.isSound() && !cutIsBetter) return false;
  cut.remarks.push_back(
      {"assumed", Severity::Note, "The numbers or letters along the edge are read as labels, not cells."});
  return true;
}

Draft draftOf(Rows rows, const Guesser& guesser) {
  Draft draft{.rows = std::move(rows)};
  const auto first = std::ranges::find_if(draft.rows, [](const Cells& row) { return !row.empty(); });
  if (first == draft.rows.end()) return draft;
  draft.place = first->front().place;
  if (const Grid grid = gridOf(draft.rows); std::max(grid.width(), grid.height()) <= kLargestReadableSide)
    draft.guess = guesser.ofGrid(grid);
  return draft;
}

Draft plainDraft(const Block& block, const Guesser& guesser) {
  Draft whole = draftOf(block.rows(), guesser);
  whole.marks.exit = openSideOf(block);
  auto rows = withoutCoordinates(whole.rows);
  if (!rows) return whole;
  Draft cut = draftOf(std::move(*rows), guesser);
  return takesCoordinatesOff(whole, cut) ? cut : whole;
}

std::vector<Draft> otherReadings(const Block& block, const Draft& whole, const Guesser& guesser) {
  if (auto titled = underTitle(block, whole, guesser); !titled.empty() || whole.guess.isSound())
    return titled;
  for (const std::size_t stride : {2, 1}) {
    Draft draft = draftOf(drawnRows(block, stride), guesser);
    if (!draft.guess.isSound()) continue;
    if (!hasBars(block)) draft = draftOfBlankEnded(withBlankLines(std::move(draft.rows), block), guesser);
    draft.remarks.push_back({"assumed", Severity::Note, "Spaces are read as empty cells."});
    return {draft};
  }
  return touchingBoards(block.rows(), guesser);
}

std::vector<Draft> touchingBoards(const Rows& rows, const Guesser& guesser) {
  const Point all = commonSize(gridOf(rows));
  for (const Point size :
       {Point{all.x, all.x}, Point{all.x, all.x + 1}, Point{all.y, all.y}, Point{all.y - 1, all.y}}) {
    if (size.x < 3 || size.y > kLargestReadableSide || all.x % size.x != 0 || all.y % size.y != 0 ||
        size == all)
      continue;
    if (auto drafts = cutUp(rows, size, guesser); !drafts.empty()) return drafts;
  }
  return {};
}

}  // namespace parsmith::typed
