#include "core/kinds/puzzlescript/language/levels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

// A cell without a background gets the first that the level has.
void fillBackground(Board& board, const Game& game) {
  const int layer = game.layerOf(game.background.objects.front());
  const auto onLayer = [&](int object) { return game.layerOf(object) == layer; };
  int background = game.background.objects.front();
  for (const Ids& cell : board.cells) {
    const auto found = std::ranges::find_if(cell, onLayer);
    if (found == cell.end()) continue;
    background = *found;
    break;
  }
  for (Ids& cell : board.cells) {
    if (std::ranges::none_of(cell, onLayer)) cell.push_back(background);
    std::ranges::sort(cell);
  }
}

}  // namespace

bool isRowOfLevel(const Line& line) {
  return !line.code.empty() && lowerCase(line.code.substr(0, 7)) != "message";
}

std::vector<WrittenLevel> readLevels(const Lines& lines) {
  std::vector<WrittenLevel> levels;
  std::vector<const Line*> above;
  bool open = false;
  for (const Line& line : lines) {
    const bool message = !line.code.empty() && !isRowOfLevel(line);
    if (line.blank || message) open = false;
    if (!line.comments.empty()) (open ? levels.back().among : above).push_back(&line);
    if (message || line.code.empty()) continue;
    if (!std::exchange(open, true)) levels.push_back({.above = std::exchange(above, {})});
    levels.back().rows.push_back(&line);
  }
  return levels;
}

std::optional<std::string> faultOfGlyph(Symbol glyph, const Game& game) {
  if (glyph == U' ') return "A level's rows cannot have spaces in them.";
  const Meaning* meaning = game.find(toUtf8(folded(glyph)));
  if (meaning == nullptr) return fmt::format("The character {} is not in the legend.", quote(toUtf8(glyph)));
  if (meaning->sort != Meaning::Sort::Property) return std::nullopt;
  return fmt::format("The character {} was made with \"or\", so it does not say which object is there.",
                     quote(toUtf8(glyph)));
}

Ids objectsOfGlyph(Symbol glyph, const Game& game) {
  const Meaning* meaning = game.find(toUtf8(folded(glyph)));
  return meaning != nullptr && meaning->sort != Meaning::Sort::Property ? meaning->objects : Ids();
}

Board boardOf(const Grid& grid, const Game& game, const std::function<Ids(Symbol)>& objectsOf) {
  Board board{.width = grid.width(), .height = grid.height()};
  board.cells.resize(static_cast<std::size_t>(board.width) * board.height);
  std::map<Symbol, Ids> meanings;
  for (int y = 0; y < board.height; ++y) {
    for (int x = 0; x < board.width; ++x) {
      const auto [known, isNew] = meanings.try_emplace(grid.at({x, y}));
      if (isNew) known->second = objectsOf(known->first);
      board.cells[board.indexOf({x, y})] = known->second;
    }
  }
  fillBackground(board, game);
  return board;
}

bool meetsWinConditions(const Board& board, const Game& game) {
  const auto has = [](const Ids& cell, const Meaning& name) {
    return name.sort == Meaning::Sort::Aggregate
               ? containsAll(cell, name.objects)
               : std::ranges::find_first_of(cell, name.objects) != cell.end();
  };
  return !game.winConditions.empty() &&
         std::ranges::all_of(game.winConditions, [&](const WinCondition& condition) {
           const bool all = condition.amount == WinCondition::Amount::All;
           const bool found = std::ranges::any_of(board.cells, [&](const Ids& cell) {
             return has(cell, condition.subject) && (!condition.place || has(cell, *condition.place)) != all;
           });
           return found == (condition.amount == WinCondition::Amount::Some);
         });
}

bool isTerrain(int object, const Board& board) {
  constexpr int kMostPieces = 16;
  int count = 0;
  int onEdge = 0;
  for (int cell = 0; cell < sizeOf(board.cells); ++cell) {
    if (!contains(board.cells[cell], object)) continue;
    const Point at = board.pointOf(cell);
    ++count;
    onEdge += at.x == 0 || at.y == 0 || at.x == board.width - 1 || at.y == board.height - 1 ? 1 : 0;
  }
  return count > kMostPieces || onEdge >= board.width + board.height;
}

}  // namespace parsmith::puzzlescript
