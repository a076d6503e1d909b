#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/forms/forms.hpp"
#include "core/formats/forms/paragraphs.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/grids.hpp"

namespace parsmith::forms {
namespace {

using typed::Cell;
using typed::Cells;
using typed::Draft;
using typed::Rows;

struct ExitMark {
  Direction side = Direction::Right;
  // The row or column that it stands by.
  int lane = 0;
  Cell cell;
};

// K is for keluar, in the Indonesian courses that this form comes from.
bool marksExit(const Cell& cell) {
  return contains(std::u32string_view(U"KEke<^v"), plainArrow(cell.symbol));
}

Rows rowsWithoutSpaces(const std::vector<TextLine>& lines) {
  Rows rows;
  for (const TextLine& line : lines) {
    Cells& row = rows.emplace_back(typed::cellsOf(line.text, {line.number, 1}));
    std::erase_if(row, [](const Cell& cell) { return cell.symbol == U' '; });
  }
  return rows;
}

bool isRectangle(const Rows& rows) {
  return rows.size() >= 3 && rows[0].size() >= 3 &&
         std::ranges::all_of(rows, [&](const Cells& row) { return row.size() == rows[0].size(); });
}

std::optional<ExitMark> takeMarkAboveOrBelow(Rows& rows) {
  const bool above = rows.front().size() == 1;
  if (!above && rows.back().size() != 1) return std::nullopt;
  const Cell mark = above ? rows.front()[0] : rows.back()[0];
  rows.erase(above ? rows.begin() : rows.end() - 1);
  const auto under =
      std::ranges::find(rows[0], mark.place.column, [](const Cell& cell) { return cell.place.column; });
  if (!marksExit(mark) || under == rows[0].end()) return std::nullopt;
  return ExitMark{above ? Direction::Up : Direction::Down, static_cast<int>(under - rows[0].begin()), mark};
}

std::optional<ExitMark> takeMarkBeside(Rows& rows) {
  const auto row = std::ranges::max_element(rows, {}, &Cells::size);
  const Grid grid = typed::gridOf(rows);
  // A letter that is also a car's is more likely a slip.
  const auto isMark = [&](const Cell& cell) {
    return marksExit(cell) && countOf(grid, {&cell.symbol, 1}) == 1;
  };
  if (row->empty() || (!isMark(row->back()) && !isMark(row->front()))) return std::nullopt;
  const bool right = isMark(row->back());
  const auto cell = right ? row->end() - 1 : row->begin();
  const ExitMark mark{right ? Direction::Right : Direction::Left, static_cast<int>(row - rows.begin()),
                      *cell};
  row->erase(cell);
  return mark;
}

// Of the cars that point at the mark: P, which this form calls its hero, or else the one nearest to it.
std::optional<Point> carFacing(const ExitMark& mark, const Grid& blocks, const Grid& typed) {
  const Point step = stepOf(mark.side);
  std::vector<Point> cells = Area{0, 0, blocks.width(), blocks.height()}.cells();
  std::erase_if(cells, [&](Point cell) {
    return (isSideways(mark.side) ? cell.y : cell.x) != mark.lane || blocks.at(cell) == kEmpty ||
           blocks.at(cell) != blocks.at(cell + step);
  });
  if (cells.empty()) return std::nullopt;
  return std::ranges::max(cells, {}, [&](Point cell) {
    return std::pair(upperCased(typed.at(cell)) == U'P', cell.x * step.x + cell.y * step.y);
  });
}

void checkCounts(const std::vector<std::vector<int>>& counts, const Grid& blocks, Draft& draft) {
  if (counts.empty()) return;
  const Point stated{counts[0].front(), counts[0].back()};
  const Point size{blocks.width(), blocks.height()};
  if (stated != size && stated != Point{size.y, size.x}) {
    draft.guess.reading.fault = fmt::format("Its size is given as {} by {}, but it has {} of {}.", stated.x,
                                            stated.y, counted(size.y, "row"), counted(size.x, "cell"));
  }
  const int cars = sizeOf(blocks.symbols());
  if (counts.size() > 1 && counts[1][0] != cars - 1 && counts[1][0] != cars) {
    draft.remarks.push_back(
        {"wrong-count", Severity::Warning,
         fmt::format("The count of cars is given as {}, but there are {} besides the hero.", counts[1][0],
                     cars - 1)});
  }
}

std::optional<Draft> markedGridIn(std::vector<TextLine> lines, const typed::Guesser& guesser) {
  const int firstLine = lines.front().number;
  const int lastLine = lines.back().number;
  std::vector<std::vector<int>> counts;
  for (; counts.size() < 2 && lines.size() > 3 && !numbersOnLine(lines[0].text).empty();
       lines.erase(lines.begin()))
    counts.push_back(numbersOnLine(lines[0].text));
  Rows rows = rowsWithoutSpaces(lines);
  if (rows.size() < 3) return std::nullopt;
  if (isRectangle(rows)) {
    const std::vector size{sizeOf(rows), sizeOf(rows[0])};
    if (counts.empty() || !std::ranges::is_permutation(counts[0], size)) return std::nullopt;
    Draft draft = typed::draftOf(std::move(rows), guesser);
    draft.summary = {.firstLine = firstLine, .lastLine = lastLine};
    return draft;
  }
  const auto mark =
      rows.front().size() == 1 || rows.back().size() == 1 ? takeMarkAboveOrBelow(rows) : takeMarkBeside(rows);
  if (!mark || !isRectangle(rows)) return std::nullopt;

  const Grid typed = typed::gridOf(rows);
  Draft draft = typed::draftOf(std::move(rows), guesser);
  draft.marks = {.wall = counts.empty() ? std::nullopt : std::optional(kEmpty), .exit = mark->side};
  if (!draft.guess.clear && typed.has(U'P'))
    draft.guess = guesser.ofGrid(typed, {typed.cellsOf(U'P').front()});
  const LayerSpec* layer =
      draft.guess.clear ? schemaOf(draft.guess.reading.level).layerOf(LayerRole::Blocks) : nullptr;
  if (layer == nullptr || schemaOf(draft.guess.reading.level).field("exit") == nullptr) return std::nullopt;
  const Grid blocks = guesser.ofGrid(typed, draft.marks).reading.level.layer(layer->key);
  draft.marks.hero = carFacing(*mark, blocks, typed);
  const bool facesOther =
      !counts.empty() && typed.has(U'P') && typed.at(draft.marks.hero.value_or(Point{-1, -1})) != U'P';
  // A lone letter over a board may be its title.
  if (counts.empty() && (!draft.marks.hero || (!isSideways(mark->side) && mark->cell.place.column == 1)))
    return std::nullopt;
  if (facesOther) draft.marks.hero = typed.cellsOf(U'P').front();
  if (facesOther || !draft.marks.hero)
    draft.guess.reading.fault =
        fmt::format("The exit on line {} is not in line with the hero.", mark->cell.place.line);
  checkCounts(counts, blocks, draft);
  draft.remarks.push_back({"assumed", Severity::Note,
                           fmt::format("{} is read as the exit, so the hero leaves {}.",
                                       toUtf8(mark->cell.symbol), nameOf(mark->side))});
  draft.summary.firstLine = firstLine;
  draft.summary.lastLine = lastLine;
  return draft;
}

}  // namespace

std::optional<TypedBoards> readMarkedGrids(std::string_view text, const typed::Guesser& guesser) {
  TypedBoards found;
  TextLines lines(text);
  typed::Preamble preamble;
  for (std::vector<TextLine> part; !(part = lines.paragraph()).empty();) {
    if (found.boards.size() + found.errors.size() >= kMostBoards ||
        std::ranges::any_of(part, [](const TextLine& line) { return line.text.size() > kLongestLine; }))
      return std::nullopt;
    auto draft = markedGridIn(part, guesser);
    const std::string_view first = part.front().text;
    if (!draft && !preamble.hasTitle() && first.find_first_of(":=") == std::string_view::npos &&
        std::ranges::any_of(typed::wordsOf(first),
                            [](std::string_view word) { return typed::isProse(fromUtf8(word)); })) {
      preamble.setTitle(typed::titleIn(first));
      if (part.size() == 1) continue;
      draft = markedGridIn({part.begin() + 1, part.end()}, guesser);
    }
    if (!draft) return std::nullopt;
    found.add(std::move(*draft), std::exchange(preamble, {}), guesser);
  }
  return found.summary ? std::optional(std::move(found)) : std::nullopt;
}

}  // namespace parsmith::forms
