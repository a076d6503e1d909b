#include <fmt/core.h>

#include <algorithm>

#include "assets/embedded.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/level_note.hpp"
#include "core/kinds/puzzlescript/puzzlescript.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"
#include "core/kinds/puzzlescript/sokoban_text.hpp"

namespace parsmith::puzzlescript {
namespace {

// What the files write, and what assets/games/sokoban.txt does.
constexpr std::string_view kTypedCells = "#@p+P$b*B. -_";
constexpr std::string_view kRuleSetCells = "#@@++$$**o...";
constexpr char kOutside = '_';
constexpr const char* kMisread = "bad-notation";

const KindPtr& sokobanKind() {
  static const KindPtr kKind = [] {
    const auto games = embeddedGames();
    return language()
        ->load(std::ranges::find(games, std::string_view("games/sokoban.txt"), &EmbeddedFile::path)->text)
        .value();
  }();
  return kKind;
}

int countOf(const Names& rows, std::string_view cells) {
  int count = 0;
  for (const std::string& row : rows)
    count += static_cast<int>(std::ranges::count_if(row, [&](char cell) { return contains(cells, cell); }));
  return count;
}

// Floor that the player cannot get to is drawn as outside. Returns whether the player can get to the edge.
bool markOutside(Names& rows) {
  const Area area{0, 0, sizeOf(rows.front()), sizeOf(rows)};
  std::vector<Point> due;
  Names seen = rows;
  for (const Point cell : area.cells()) {
    char& here = rows[cell.y][cell.x];
    if (here == '@' || here == '+') due.push_back(cell);
    if (here == '.') here = kOutside;
  }
  bool open = false;
  while (!due.empty()) {
    const Point cell = due.back();
    due.pop_back();
    open = open || !area.contains(cell);
    if (!area.contains(cell) || std::exchange(seen[cell.y][cell.x], '#') == '#') continue;
    if (rows[cell.y][cell.x] == kOutside) rows[cell.y][cell.x] = '.';
    for (const Direction way : kDirections) due.push_back(cell + stepOf(way));
  }
  return open;
}

// What makes it no Sokoban level. Such a board is most likely misread or cut short, so it gets no verdict.
std::vector<std::string> faultsOf(Names& rows) {
  std::vector<std::string> faults;
  const int players = countOf(rows, "@+");
  const int boxes = countOf(rows, "$*");
  const int goals = countOf(rows, "o*+");
  if (players != 1)
    faults.push_back(
        fmt::format("The board has {}, and needs exactly one (@ or +).", counted(players, "player")));
  if (boxes != goals)
    faults.push_back(fmt::format("The board has {} but {}. There must be as many of each.",
                                 counted(boxes, "crate"), counted(goals, "goal")));
  if (markOutside(rows))
    faults.emplace_back(
        "The walls do not close round the player. A row may be missing, or have lost its leading spaces.");
  return faults;
}

ScriptLevel levelOf(const SokobanBoard& board, std::string_view text) {
  const std::string ending(lineEndingOf(text));
  ScriptLevel read{.level = {.kind = sokobanKind(), .name = board.title},
                   .rows = board.places,
                   .parSlot = ParSlot{board.end, 0, ending + "; parsmith: par "}};
  Names rows = board.rows;
  const std::size_t width = std::ranges::max(rows, {}, &std::string::size).size();
  const auto refuse = [&](const std::string& fault) {
    read.remarks.push_back(
        {kMisread, Severity::Error, fmt::format("At line {}: {}", board.places.front().line, fault)});
  };
  for (std::string& row : rows) {
    if (const std::size_t stray = row.find_first_not_of(kTypedCells);
        stray != std::string::npos && read.remarks.empty())
      refuse(quote(row.substr(stray, characterLength(row.substr(stray)))) + " is no Sokoban cell.");
    for (char& cell : row) cell = contains(kTypedCells, cell) ? kRuleSetCells[kTypedCells.find(cell)] : '?';
  }
  if (width * rows.size() <= kMostCells) {
    for (std::string& row : rows) row.resize(width, '.');
    if (countOf(rows, "?") == 0) std::ranges::for_each(faultsOf(rows), refuse);
  }
  if (!board.fault.empty()) refuse(board.fault);
  read.level.layers[kTiles] = Grid(rows);
  for (const SokobanNote& note : board.notes) readLevelNote(note.text, note.offset, note.line, read);
  return read;
}

class Sokoban final : public Language {
 public:
  // By any other name, its first board must leave no doubt.
  bool recognises(std::string_view path, std::string_view text) const override {
    if (lowerCase(path).ends_with(".xsb") || lowerCase(path).ends_with(".sok")) return true;
    if (!contains(text, '#') || text.find_first_of("@+") == std::string_view::npos) return false;
    const auto boards = readSokobanBoards(text, 1);
    return !boards.empty() && countOf(boards[0].rows, "@+") == 1 && countOf(boards[0].rows, "$*") > 0 &&
           std::ranges::count(levelOf(boards[0], text).remarks, kMisread, &Problem::code) == 0;
  }

  Script read(std::string_view text) const override {
    Script script;
    long long cells = 0;
    for (const SokobanBoard& board : readSokobanBoards(text)) {
      const Area area = script.levels.emplace_back(levelOf(board, text)).level.bounds();
      cells += std::min<long long>(kMostCells, static_cast<long long>(area.width) * area.height);
      if (cells > kMostCellsInFile)
        return {.errors = {{.message = "The levels up to here have more than 20 million cells in all.",
                            .line = board.places.front().line}}};
    }
    if (script.levels.empty())
      script.errors.push_back(
          {"There is no Sokoban board here. Its rows are made of # for walls, @, $ and full stops."});
    return script;
  }
};

}  // namespace

LanguagePtr sokobanLanguage() {
  static const LanguagePtr kLanguage = std::make_shared<const Sokoban>();
  return kLanguage;
}

}  // namespace parsmith::puzzlescript
