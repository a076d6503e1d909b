#include "core/kinds/puzzlescript/game_painter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/puzzlescript/editing/lettering.hpp"

namespace parsmith::puzzlescript {
namespace {

class TileEditLister {
 public:
  TileEditLister(const RuleBook& book, const Level& level)
      : book_(&book), grid_(&level.layer(kTiles)), area_(level.bounds()), board_(book.boardOf(level)) {}

  std::vector<TileEdit> list() {
    const Game& game = book_->game;
    const bool hasPlayer =
        std::ranges::any_of(game.player.objects, [&](int one) { return !cellsOf(one).empty(); });
    for (int object = 0; object < sizeOf(game.objects); ++object) {
      if (book_->isBackground(object)) continue;
      const std::vector<Point> cells = cellsOf(object);
      const bool isPlayer = contains(game.player.objects, object);
      // Without the last of what a win condition names, a level would be won by any move.
      const bool stays = isPlayer || (cells.size() == 1 && isNamedInWin(object, game));
      for (const Point cell : cells) {
        if (!stays) addRemoval(object, cell);
        if (!isTerrain(object, board_)) addMoves(object, cell);
      }
      const bool wanted = isPlayer ? !hasPlayer : book_->hasLetter(object) && object != book_->wall;
      if (wanted && (!cells.empty() || isPlayer || game.objects.size() <= kFewObjects)) addAdditions(object);
    }
    return std::move(edits_);
  }

 private:
  // In a game with more, a repair keeps to what the level has already.
  static constexpr std::size_t kFewObjects = 16;

  const Ids& at(Point cell) const { return board_.cells[board_.indexOf(cell)]; }

  std::vector<Point> cellsOf(int object) const {
    std::vector<Point> cells = area_.cells();
    std::erase_if(cells, [&](Point cell) { return !contains(at(cell), object); });
    return cells;
  }

  bool hasRoomFor(int object, Point cell) const {
    return area_.contains(cell) && book_->symbols.with(at(cell), object).size() > at(cell).size() &&
           !(book_->wall && contains(at(cell), *book_->wall));
  }

  std::pair<Point, Symbol> without(int object, Point cell) const {
    Ids rest = at(cell);
    std::erase(rest, object);
    return {cell, book_->symbols.symbolAt(*grid_, cell, rest)};
  }

  std::pair<Point, Symbol> with(int object, Point cell) const {
    return {cell, book_->symbols.symbolAt(*grid_, cell, book_->symbols.with(at(cell), object))};
  }

  std::string placed(int object, Point cell) const {
    return fmt::format("{} at {}", book_->game.objects[object].name, placeName(cell));
  }

  void addRemoval(int object, Point cell) {
    edits_.push_back({"Erase the " + placed(object, cell), -1, {without(object, cell)}});
  }

  void addMoves(int object, Point cell) {
    for (const Direction way : kDirections) {
      if (const Point to = cell + stepOf(way); hasRoomFor(object, to)) {
        edits_.push_back({fmt::format("Move the {} {}", placed(object, cell), nameOf(way)),
                          0,
                          {without(object, cell), with(object, to)}});
      }
    }
  }

  void addAdditions(int object) {
    for (const Point cell : area_.cells()) {
      if (hasRoomFor(object, cell))
        edits_.push_back({"Add " + placed(object, cell), 1, {with(object, cell)}});
    }
  }

  const RuleBook* book_;
  const Grid* grid_;
  Area area_;
  Board board_;
  std::vector<TileEdit> edits_;
};

}  // namespace

bool isNamedInWin(int object, const Game& game) {
  return std::ranges::any_of(game.winConditions, [&](const WinCondition& condition) {
    return contains(condition.subject.objects, object) ||
           (condition.place && condition.place->objects != game.background.objects &&
            contains(condition.place->objects, object));
  });
}

Symbol GamePainter::painted(const Level& level, Point cell, Symbol brush) const {
  const Symbols& symbols = book_->symbols;
  const Grid& grid = level.layer(kTiles);
  Ids objects = symbols.objectsAt(grid, cell);
  for (const int object : symbols.objectsOf(brush)) objects = symbols.with(std::move(objects), object);
  return symbols.symbolAt(grid, cell, std::move(objects));
}

Symbol GamePainter::erased(const Level& level, Point cell, std::optional<Symbol> brush) const {
  const Symbols& symbols = book_->symbols;
  const Grid& grid = level.layer(kTiles);
  Ids objects = symbols.objectsAt(grid, cell);
  if (objects.size() == 1) return symbols.blank();
  const Ids held = brush ? symbols.objectsOf(*brush) : Ids();
  std::erase(objects, std::ranges::max(objects, {}, [&](int object) {
               return std::tuple(!book_->isBackground(object), contains(held, object),
                                 book_->game.layerOf(object));
             }));
  return symbols.symbolAt(grid, cell, std::move(objects));
}

std::vector<TileEdit> GamePainter::tileEdits(const Level& level) const {
  const Area area = level.bounds();
  if (static_cast<long long>(area.width) * area.height > kMostCells) return {};
  return TileEditLister(*book_, level).list();
}

Level GamePainter::lettered(Level level) const { return withOwnLetters(std::move(level)); }

}  // namespace parsmith::puzzlescript
