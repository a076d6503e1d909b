#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/forms/piece_table.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/grids.hpp"
#include "core/formats/typed/settle.hpp"

// Lays a list of pieces out in each way that it could be meant, and keeps those that give a board.
namespace parsmith::forms {
namespace {

using typed::Draft;
using typed::Guess;

struct ListedPiece {
  // As it was written, so that it may count from 1.
  Area area;
  std::string id;
  bool fixed = false;
  bool flagged = false;
  bool calledHero = false;
  TextPlace place;
};
using ListedPieces = std::vector<ListedPiece>;

tl::unexpected<Error> faultAt(TextPlace place, std::string message) {
  return fail({.message = std::move(message), .line = place.line, .column = place.column});
}

// Where a list gives none: by its word, or by the letters on the real game's cards.
std::optional<int> impliedLength(const Names& fields, const std::string& id) {
  for (const std::string& field : fields) {
    if (contains(Names{"truck", "trucks", "lorry", "bus"}, lowerCase(field))) return 3;
    if (lowerCase(field) == "car") return 2;
  }
  if (id.size() != 1 || id.find_first_not_of("ABCDEFGHIJKXOPQR") == 0) return std::nullopt;
  return id.find_first_of("OPQR") == 0 ? 3 : 2;
}

std::string fieldOf(const PieceTable::Row& row, const std::vector<Column>& columns, Column column) {
  const std::size_t index = std::ranges::find(columns, column) - columns.begin();
  return index < std::min(columns.size(), row.fields.size()) ? row.fields[index] : "";
}

std::optional<bool> isAcross(const PieceTable::Row& row, const std::vector<Column>& columns) {
  using enum Column;
  const auto text = [&](Column column) { return fieldOf(row, columns, column); };
  if (const auto across = liesAcross(text(Direction))) return across;
  if (const auto across = yesOrNo(text(Horizontal))) return across;
  if (const auto upright = yesOrNo(text(Vertical))) return !*upright;
  // A flag that is false may be left out.
  if (!contains(columns, Direction) && text(Horizontal).empty() && text(Vertical).empty() &&
      contains(columns, Horizontal) != contains(columns, Vertical))
    return contains(columns, Vertical);
  return std::nullopt;
}

Result<ListedPiece> pieceOf(const PieceTable::Row& row, const std::vector<Column>& columns) {
  using enum Column;
  const auto text = [&](Column column) { return fieldOf(row, columns, column); };
  const auto number = [&](Column column) -> std::optional<int> { return numberIn<short>(text(column)); };
  ListedPiece piece{.id = text(Id),
                    .fixed = yesOrNo(text(Fixed)) == true ||
                             std::ranges::any_of(row.fields, typed::meansWall) || contains(row.fields, "#") ||
                             (contains(row.fields, "x") && number(Length) == 1),
                    .flagged = yesOrNo(text(Hero)) == true,
                    .calledHero = std::ranges::any_of(row.fields, typed::meansHero),
                    .place = row.place};
  const auto x = number(X);
  const auto y = number(Y);
  if (!x || !y) return faultAt(row.place, "This piece needs a whole number for its column and for its row.");
  const std::optional<bool> across = isAcross(row, columns);
  auto length = contains(columns, Length) ? number(Length) : impliedLength(row.fields, piece.id);
  if (number(Width) && number(Height)) {
    piece.area = {*x, *y, number(Width).value_or(0), number(Height).value_or(0)};
  } else if (number(EndX) && number(EndY)) {
    piece.area = Area::between({*x, *y}, {number(EndX).value_or(0), number(EndY).value_or(0)});
  } else if (piece.fixed && length.value_or(1) == 1) {
    piece.area = {*x, *y, 1, 1};
  } else if (across && length) {
    piece.area = {*x, *y, *across ? *length : 1, *across ? 1 : *length};
  } else {
    return faultAt(row.place, across ? "This piece needs a whole number for its length."
                                     : "This piece needs a direction, such as H or V.");
  }
  const Area area = piece.area;
  if (std::min(area.width, area.height) < 1 || std::min(area.x, area.y) < 0 ||
      std::max(area.lastCell().x, area.lastCell().y) >= kLargestReadableSide)
    return faultAt(row.place, "This piece has no size, or lies far off any board.");
  return piece;
}

bool givesLengths(const std::vector<Column>& columns) {
  return contains(columns, Column::Length) || contains(columns, Column::Width) ||
         contains(columns, Column::EndX);
}

Result<ListedPieces> piecesOf(const PieceTable& table, const std::vector<Column>& columns) {
  ListedPieces pieces;
  bool anyLong = false;
  for (const PieceTable::Row& row : table.rows) {
    if (table.headings.empty() && row.fields.size() != columns.size())
      return faultAt(row.place, fmt::format("This piece has {}, where {} are expected.",
                                            counted(sizeOf(row.fields), "value"), columns.size()));
    auto piece = pieceOf(row, columns);
    if (!piece) return fail(piece.error());
    anyLong = anyLong || std::max(piece->area.width, piece->area.height) > 2;
    if (piece->id.empty()) piece->id = std::to_string(pieces.size() + 1);
    pieces.push_back(std::move(*piece));
  }
  // With no truck among them, nothing shows that the letters are those of the cards. An ignored flag may say
  // which are long.
  bool ignoresFlag = false;
  for (std::size_t i = 0; i < columns.size(); ++i)
    ignoresFlag = ignoresFlag || (columns[i] == Column::Ignore && yesOrNo(table.column(i).front()));
  if (!givesLengths(columns) && (!anyLong || ignoresFlag))
    return faultAt(table.place, "This list does not say how long its pieces are.");
  return pieces;
}

// Only capitals and numbers are sure to be taken for labels, so any other id gets a stand-in.
Symbol symbolOfId(const std::string& id, const ListedPieces& pieces, typed::Symbols& symbols) {
  const bool letter = id.size() == 1 && std::isalnum(static_cast<unsigned char>(id[0])) != 0;
  const std::string word = letter ? capitalised(id) : id;
  const bool clashes = word != id && std::ranges::find(pieces, word, &ListedPiece::id) != pieces.end();
  return symbols.add(clashes || (!letter && typed::isOneCell(id)) || typed::meansEmpty(id) || id == "-1"
                         ? "piece " + id
                         : word);
}

// One way to read the list.
struct Layout {
  ReadAs says;
  typed::Guesser guesser;
  Draft draft;
  // The draft once it is settled.
  Draft trial;
};

class PieceLayouts {
 public:
  PieceLayouts(const PieceTable& table, const typed::Guesser& guesser) : table_(&table), guesser_(&guesser) {}

  void tryColumns(const std::vector<Column>& columns) {
    const auto pieces = piecesOf(*table_, columns);
    if (!pieces) return noteFault(pieces.error());
    std::vector<Point> corners;
    for (const ListedPiece& piece : *pieces) append(corners, {piece.area.corner(), piece.area.lastCell()});
    const Area all = Area::around(corners);
    const bool hasZero = std::min(all.x, all.y) == 0;
    for (const int origin : {1, 0}) {
      const std::string& given = guesser_->as.countFrom;
      if (given.empty() ? origin == 1 && hasZero : given != std::to_string(origin)) continue;
      const Point reach = all.lastCell() + Point{1 - origin, 1 - origin};
      for (const Point size : sizesFor(*pieces, origin, reach, origin == 1 || hasZero || !given.empty())) {
        auto layout = layOut(*pieces, origin, size);
        if (layout)
          layout->says = {
              .size = sizeText(size), .columns = textOf(columns), .countFrom = std::to_string(origin)};
        consider(std::move(layout));
      }
    }
  }

  std::vector<Layout> plausible;
  // To report, if none is plausible.
  std::optional<Layout> broken;
  std::optional<Error> fault;

 private:
  void noteFault(const Error& error) {
    if (!fault) fault = error;
  }

  // A list that states no size shows only how far its pieces reach.
  std::vector<Point> sizesFor(const ListedPieces& pieces, int origin, Point reach, bool startsAtEdge) {
    if (const auto given = pairIn(guesser_->as.size)) return {*given};
    std::vector<Point> stated = table_->sizes;
    std::erase_if(stated, [](Point size) {
      return std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > kLargestReadableSide;
    });
    // One bare number may as well count the pieces.
    const bool counts =
        !stated.empty() && table_->headings.empty() && stated[0] == Point{sizeOf(pieces), sizeOf(pieces)};
    if (!stated.empty() && !counts) return stated;
    const auto tight = layOut(pieces, origin, {std::max(reach.x, 3), std::max(reach.y, 3)});
    if (!tight) return noteFault(tight.error()), stated;
    if (tight->draft.guess.candidates.empty()) return {reach};
    const Notation& notation = *tight->draft.guess.candidates.front()->notation();
    constexpr Point kAnyRoom{kLargestReadableSide, kLargestReadableSide};
    const Point usual = notation.usualSize(reach, kAnyRoom);
    const bool classic = usual == notation.usualSize({1, 1}, kAnyRoom);
    if (classic || startsAtEdge) stated.push_back(usual);
    const bool spansClassic = classic && (reach.x == usual.x || reach.y == usual.y);
    if (startsAtEdge && !spansClassic) stated.push_back(reach);
    return stated;
  }

  Result<Layout> layOut(const ListedPieces& pieces, int origin, Point size) const {
    Layout layout{.guesser = *guesser_};
    typed::Rows rows = typed::rowsOf(Grid::blank(size.x, size.y), table_->place);
    const Point shift{-origin, -origin};
    for (const ListedPiece& piece : pieces) {
      const Symbol symbol = piece.fixed ? U'#' : symbolOfId(piece.id, pieces, layout.guesser.symbols);
      for (const Point cell : piece.area.movedBy(shift).cells()) {
        if (!Area{0, 0, size.x, size.y}.contains(cell))
          return faultAt(piece.place,
                         fmt::format("Counted from {}, this piece reaches off a board of {} by {}.", origin,
                                     size.x, size.y));
        typed::Cell& own = rows[cell.y][cell.x];
        if (own.symbol != kEmpty)
          return faultAt(piece.place, fmt::format("This piece overlaps the one on line {}.", own.place.line));
        own = {symbol, piece.place};
      }
    }
    Draft& draft =
        layout.draft = {.place = table_->place, .rows = std::move(rows), .marks = {.wall = kEmpty}};
    const Grid grid = typed::gridOf(draft.rows);
    draft.guess = layout.guesser.ofGrid(grid, draft.marks);
    // A flag names the hero outright. A colour does not outrank the classic X.
    for (const auto says : {&ListedPiece::flagged, &ListedPiece::calledHero}) {
      if (draft.marks.hero || std::ranges::count(pieces, true, says) != 1) continue;
      if (says == &ListedPiece::flagged || !draft.guess.reading.classic)
        draft.marks.hero = std::ranges::find(pieces, true, says)->area.corner() + shift;
    }
    draft.guess = layout.guesser.ofGrid(grid, draft.marks);
    settleCopy(layout);
    if (!table_->exit.empty()) placeExit(layout, pieces, origin, table_->exit);
    if (table_->goal) placeGoal(layout, pieces, origin, *table_->goal);
    return layout;
  }

  // In a kind that has an exit, a goal in the hero's lane names that.
  void placeGoal(Layout& layout, const ListedPieces& pieces, int origin, Point goal) const {
    const Guess& guess = layout.trial.guess;
    if (guess.clear && schemaOf(guess.reading.level).field("goal") == nullptr) {
      Layout other = layout;
      placeExit(other, pieces, origin, {goal.x, goal.y});
      if (other.draft.guess.reading.fault.empty()) {
        layout = std::move(other);
        return;
      }
    }
    layout.draft.settings.push_back(
        {"goal", fmt::format("{},{}", goal.x - origin, goal.y - origin), table_->place});
    settleCopy(layout);
  }

  void settleCopy(Layout& layout) const {
    layout.trial = layout.draft;
    std::vector<Setting> settings = table_->preamble.settings;
    append(settings, layout.draft.settings);
    typed::settle(layout.trial, settings, layout.guesser);
  }

  // One of the exit's numbers is the hero's lane. The other, if there is one, tells which end of it.
  void placeExit(Layout& layout, const ListedPieces& pieces, int origin, std::vector<int> numbers) const {
    const Reading& reading = layout.trial.guess.reading;
    const auto& doubt = layout.trial.summary.doubt;
    if (!reading.hero || (doubt && !doubt->answers.front().says.hero.empty())) return;
    const Point cell = *reading.hero + Point{origin, origin};
    const Area hero = std::ranges::find_if(pieces, [&](const ListedPiece& piece) {
                        return piece.area.contains(cell);
                      })->area;
    const bool across = hero.width > hero.height;
    const auto lane = std::ranges::find(numbers, across ? hero.y : hero.x);
    if (lane == numbers.end() || numbers.size() > 2 || schemaOf(reading.level).field("exit") == nullptr) {
      layout.draft.guess.reading.fault = "The list's exit is not in line with the hero, or is not one cell.";
    } else if (numbers.erase(lane); !numbers.empty()) {
      const Direction far = across ? Direction::Right : Direction::Down;
      layout.draft.marks.exit = numbers[0] <= origin ? turnedRight(far, 2) : far;
    }
    settleCopy(layout);
  }

  void consider(Result<Layout> layout) {
    if (!layout) return noteFault(layout.error());
    if (!layout->trial.summary.doubt && !layout->trial.guess.isSound()) {
      if (!broken) broken = std::move(*layout);
      return;
    }
    const auto isSame = [&](const Layout& other) {
      return other.trial.guess.reading.level == layout->trial.guess.reading.level;
    };
    if (std::ranges::none_of(plausible, isSame)) plausible.push_back(std::move(*layout));
  }

  const PieceTable* table_;
  const typed::Guesser* guesser_;
};

bool isClassic(const Layout& layout) { return layout.trial.guess.reading.classic; }

// Beside a classic board, one of an odd shape or a larger size is no plausible reading. Nor is its own mirror
// image across the diagonal, which is the same puzzle.
void dropFarFetched(std::vector<Layout>& layouts) {
  const auto classic = std::ranges::find_if(layouts, isClassic);
  if (classic == layouts.end()) return;
  const Grid grid = typed::gridOf(classic->draft.rows);
  Grid mirrored = Grid::blank(grid.height(), grid.width());
  for (const Point cell : Area{0, 0, grid.width(), grid.height()}.cells())
    mirrored.set({cell.y, cell.x}, grid.at(cell));
  std::erase_if(layouts, [&](const Layout& layout) {
    const Grid own = typed::gridOf(layout.draft.rows);
    const bool odd = own.width() - own.height() != grid.width() - grid.height() || own.width() > grid.width();
    return odd || (own == mirrored && own != grid);
  });
}

// With no size stated, a board just larger than the published game's may be that game's, wrongly read.
bool isOversized(const Layout& layout) {
  const Guess& guess = layout.trial.guess;
  if (!guess.clear) return false;
  const Point classic =
      guess.reading.level.kind->notation()->usualSize({1, 1}, {kLargestReadableSide, kLargestReadableSide});
  const Area board = guess.reading.level.bounds();
  const int excess = std::max(board.width - classic.x, board.height - classic.y);
  return excess == 1 || excess == 2;
}

Doubt doubtOfLayouts(const std::vector<Layout>& layouts) {
  const auto differ = [&](std::string ReadAs::* part) {
    return std::ranges::any_of(
        layouts, [&](const Layout& layout) { return layout.says.*part != layouts[0].says.*part; });
  };
  Doubt doubt{"how large the board is"};
  if (differ(&ReadAs::countFrom)) doubt.about = "whether the list counts from 0 or from 1";
  if (differ(&ReadAs::columns)) doubt.about = "which column of the list is what";
  for (const Layout& layout : layouts) {
    Doubt::Answer& answer = doubt.answers.emplace_back(ReadAs(), layout.trial.guess.reading.level);
    for (const ReadingPart& part : kReadingParts) {
      if (differ(part.value) || (layouts.size() == 1 && part.value == &ReadAs::size))
        answer.says.*part.value = layout.says.*part.value;
    }
  }
  return doubt;
}

void noteLayout(const PieceTable& table, const ReadAs& says, Draft& draft) {
  const std::vector<Column> columns = columnsIn(says.columns).value_or(std::vector<Column>());
  Names ignored;
  for (std::size_t i = 0; i < std::min(table.headings.size(), columns.size()); ++i) {
    if (columns[i] == Column::Ignore && table.headings[i] != kListHeading)
      ignored.push_back(typed::quoted(table.headings[i]));
  }
  Names used;
  for (const Column column : columns) {
    if (column != Column::Ignore) used.push_back(textOf({column}));
  }
  std::string text = fmt::format("It is read as a list of pieces ({}), counted from {}, on a board of {}.",
                                 joined(used, ", "), says.countFrom, says.size);
  if (!ignored.empty())
    text += fmt::format(" {} {} ignored.", listed(ignored), ignored.size() == 1 ? "is" : "are");
  if (!givesLengths(columns)) text += " Cars are taken to be 2 long, and trucks (O to R) 3.";
  draft.remarks.push_back({"assumed", Severity::Note, std::move(text)});
}

// Where the reading says that a column names the board.
std::vector<PieceTable> splitByLevel(const PieceTable& table, const std::string& given) {
  const auto columns = columnsIn(given).value_or(std::vector<Column>());
  if (!contains(columns, Column::Level)) return {};
  const Names levels = table.column(std::ranges::find(columns, Column::Level) - columns.begin());
  std::vector<PieceTable> parts;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    if (i == 0 || (!levels[i].empty() && levels[i] != levels[i - 1])) {
      parts.push_back(
          {table.headings, {}, table.rows[i].place, table.sizes, table.exit, table.goal, table.preamble});
      parts.back().preamble.setTitle(levels[i]);
    }
    parts.back().rows.push_back(table.rows[i]);
  }
  return parts;
}

// Where no layout gives a board.
Error faultOfList(const PieceTable& table, const PieceLayouts& layouts, const std::string& columns) {
  Error error = layouts.fault.value_or(Error{.message = "No board fits this list of pieces.",
                                             .line = table.place.line,
                                             .column = table.place.column});
  if (columns.empty()) error.message = "It is not clear which column of this list of pieces is what.";
  error.message += kColumnsAdvice;
  error.message +=
      columns.empty() ? ", such as id,x,y,direction,length." : ", if they are not " + columns + ".";
  return error;
}

ReadingSummary summaryOf(const PieceTable& table) {
  ReadingSummary summary{.taken = {.form = kPiecesForm},
                         .firstLine = table.place.line,
                         .lastLine = table.rows.back().place.line,
                         .headings = table.headings.empty() ? table.rows.front().fields : table.headings};
  for (const std::string& heading : summary.headings)
    summary.shape +=
        (table.headings.empty() ? std::string(numberIn<int>(heading) ? "9" : "a") : heading) + ",";
  return summary;
}

}  // namespace

void addBoardOf(const PieceTable& table, typed::Guesser guesser, TypedBoards& found) {
  if (table.fault) return found.errors.push_back(*table.fault);
  if (const auto parts = splitByLevel(table, guesser.as.columns); parts.size() > 1) {
    for (const PieceTable& part : parts) addBoardOf(part, guesser, found);
    return;
  }
  if (table.rows.size() > kMostPieces)
    return found.add(faultAt(table.place, fmt::format("This list has over {} pieces.", kMostPieces)), {},
                     guesser);
  for (const Setting& setting : table.preamble.settings) {
    if (setting.key == "kind")
      guesser.given = kindTypedAs(*guesser.kinds, setting.value).value_or(guesser.given);
  }
  const auto given = guesser.as.columns.empty() ? std::nullopt : columnsIn(guesser.as.columns);
  const auto choices = given ? std::vector<std::vector<Column>>{*given} : plausibleColumns(table);
  PieceLayouts layouts(table, guesser);
  for (const auto& columns : choices) layouts.tryColumns(columns);
  // Some programs call the row x. A list with a slip in it could fit that too, but hardly as a classic board.
  const auto isUnsure = [&](const Layout& layout) {
    return table.sizes.empty() && guesser.as.size.empty() && isOversized(layout);
  };
  if (std::ranges::all_of(layouts.plausible, isUnsure) && !given && choices.size() == 1 &&
      contains(table.headings, "x")) {
    std::vector<Column> swapped = choices.front();
    std::iter_swap(std::ranges::find(swapped, Column::X), std::ranges::find(swapped, Column::Y));
    PieceLayouts others(table, guesser);
    others.tryColumns(swapped);
    std::ranges::copy_if(others.plausible, std::back_inserter(layouts.plausible), isClassic);
  }
  dropFarFetched(layouts.plausible);

  ReadingSummary summary = summaryOf(table);
  // With its columns guessed, a broken board may be only a wrong guess.
  if (layouts.plausible.empty() && layouts.broken && choices.size() == 1)
    layouts.plausible = {*layouts.broken};
  if (layouts.plausible.empty()) {
    if (!choices.empty()) summary.taken.columns = textOf(choices.front());
    found.errors.push_back(faultOfList(table, layouts, summary.taken.columns));
    if (!found.summary) found.summary = std::move(summary);
    return;
  }
  Layout& first = layouts.plausible.front();
  if (layouts.plausible.size() > 1 || (isUnsure(first) && first.trial.guess.isSound()))
    summary.doubt = doubtOfLayouts(layouts.plausible);
  summary.taken = summary.taken.with(first.says);
  first.draft.summary = std::move(summary);
  noteLayout(table, first.says, first.draft);
  found.add(std::move(first.draft), table.preamble, first.guesser);
}

}  // namespace parsmith::forms
