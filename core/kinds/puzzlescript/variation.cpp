#include "core/kinds/puzzlescript/variation.hpp"

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/game_painter.hpp"
#include "core/model/reshape.hpp"

namespace parsmith::puzzlescript {

namespace {

// It is a player, or a win condition has it with one, as with a goal.
bool concernsPlayer(int object, const Game& game) {
  return contains(game.player.objects, object) ||
         std::ranges::any_of(game.winConditions, [&](const WinCondition& condition) {
           Ids named = condition.subject.objects;
           if (condition.place) append(named, condition.place->objects);
           return contains(named, object) && contains(named, game.player.objects.front());
         });
}

}  // namespace

Variation::Variation(const RuleBook& book, Level level, Rng& rng)
    : book_(&book), level_(std::move(level)), rng_(&rng) {
  findRoom();
}

// All that is not walled off from the players, and the walls that have only that or walls round them.
void Variation::findRoom() {
  const Area area = level_.bounds();
  Grid reached = Grid::blank(area.width, area.height);
  room_.clear();
  const auto reach = [&](Point cell) {
    if (!area.contains(cell) || reached.at(cell) != kEmpty || isWall(cell)) return;
    reached.set(cell, U'*');
    room_.push_back(cell);
  };
  for (const Point cell : area.cells()) {
    if (std::ranges::any_of(at(cell), [&](int object) { return isKept(object); })) reach(cell);
  }
  for (std::size_t next = 0; next < room_.size();) {
    const Point cell = room_[next++];
    for (const Direction way : kDirections) reach(cell + stepOf(way));
  }
  for (const Point cell : area.cells()) {
    const auto isInside = [&](Direction way) {
      const Point beside = cell + stepOf(way);
      return area.contains(beside) && (reached.at(beside) != kEmpty || isWall(beside));
    };
    if (isWall(cell) && std::ranges::all_of(kDirections, isInside)) room_.push_back(cell);
  }
  if (room_.empty()) room_ = area.cells();
}

bool Variation::isWall(Point cell) const {
  return book_->wall && contains(book_->symbols.objectsOf(level_.layer(kTiles).at(cell)), *book_->wall);
}

bool Variation::isKept(int object) const {
  return contains(book_->game.player.objects, object) ||
         (!book_->isBackground(object) && isNamedInWin(object, book_->game));
}

void Variation::set(Point cell, Ids objects) {
  const Symbol symbol = book_->symbols.symbolAt(level_.layer(kTiles), cell, std::move(objects));
  level_.editLayer(kTiles).set(cell, symbol);
}

std::vector<std::pair<Point, int>> Variation::things() const {
  std::vector<std::pair<Point, int>> all;
  for (const Point cell : room_) {
    for (const int object : book_->symbols.objectsOf(level_.layer(kTiles).at(cell))) {
      if (!book_->isBackground(object) && object != book_->wall) all.emplace_back(cell, object);
    }
  }
  return all;
}

bool Variation::has(int object) const {
  return std::ranges::any_of(level_.bounds().cells(), [&](Point cell) { return contains(at(cell), object); });
}

// Things share a cell only as the legend has them do, since the rules may expect nothing else.
bool Variation::put(int object, Point cell) {
  const Ids before = at(cell);
  const Ids after = book_->symbols.with(before, object);
  if (after.size() == before.size() || isWall(cell)) return false;
  const Symbol symbol = book_->symbols.symbolAt(level_.layer(kTiles), cell, after);
  if (before.size() > 1 && book_->symbols.isStandIn(symbol)) return false;
  level_.editLayer(kTiles).set(cell, symbol);
  return true;
}

void Variation::take(int object, Point cell) {
  Ids rest = at(cell);
  std::erase(rest, object);
  set(cell, std::move(rest));
}

void Variation::scatter(int object) {
  for (int tries = 0; tries < 20; ++tries) {
    if (put(object, rng_->pick(room_))) return;
  }
}

void Variation::moveOneThing() {
  const auto all = things();
  if (all.empty()) return;
  const auto [from, object] = rng_->pick(all);
  const Point near = from + stepOf(rng_->pick(kDirections));
  if (put(object, rng_->oneIn(2) && contains(room_, near) ? near : rng_->pick(room_))) take(object, from);
}

void Variation::toggleWall() {
  if (!book_->wall) return moveOneThing();
  const Point cell = rng_->pick(room_);
  if (isWall(cell)) {
    take(*book_->wall, cell);
  } else if (at(cell).size() == 1) {
    put(*book_->wall, cell);
  }
}

void Variation::changeOneThing() {
  const int choice = rng_->below(10);
  if (choice < 4) return moveOneThing();
  if (choice < 7) return toggleWall();
  if (choice == 7) {
    Grid& grid = level_.editLayer(kTiles);
    const Point first = rng_->pick(room_);
    const Point second = rng_->pick(room_);
    const Symbol held = grid.at(first);
    grid.set(first, grid.at(second));
    return grid.set(second, held);
  }
  auto spare = things();
  std::erase_if(spare, [&](const auto& thing) { return isKept(thing.second); });
  if (spare.empty()) return toggleWall();
  const auto [cell, object] = rng_->pick(spare);
  if (choice == 8) return take(object, cell);
  // Beside its like, so that water or ice grows as a body.
  const Point near = cell + stepOf(rng_->pick(kDirections));
  if (!contains(room_, near) || !put(object, near)) scatter(object);
}

void Variation::changeGoals(bool more) {
  const Game& game = book_->game;
  if (game.winConditions.empty()) return;
  const WinCondition& condition = game.winConditions[rng_->below(sizeOf(game.winConditions))];
  std::vector<std::pair<Point, int>> chosen;
  for (const Meaning* side : {&condition.subject, condition.place ? &*condition.place : nullptr}) {
    if (side == nullptr) continue;
    auto found = things();
    std::erase_if(found, [&](const auto& thing) { return !contains(side->objects, thing.second); });
    if (sizeOf(found) < (more ? 1 : 2) || concernsPlayer(found.front().second, game)) return;
    chosen.push_back(rng_->pick(found));
  }
  for (const auto& [cell, object] : chosen) more ? scatter(object) : take(object, cell);
}

void Variation::trim() {
  if (!book_->wall) return;
  findRoom();
  std::vector<Point> open = room_;
  std::erase_if(open, [&](Point cell) { return isWall(cell); });
  const Area board = level_.bounds();
  const Area used = Area::around(open);
  const Area kept =
      Area::between(board.nearest(used.corner() - Point{1, 1}), board.nearest(used.lastCell() + Point{1, 1}));
  for (const Point cell : kept.cells()) {
    if (isWall(cell) || contains(open, cell)) continue;
    Ids ground = at(cell);
    std::erase_if(ground, [&](int object) { return !book_->isBackground(object); });
    set(cell, book_->symbols.with(std::move(ground), *book_->wall));
  }
  level_ = resized(schemaOf(level_), level_, kept);
  findRoom();
}

void Variation::changeSize(bool larger) {
  const Area area = level_.bounds();
  const Point at = rng_->pick(room_);
  const bool isRow = rng_->oneIn(2);
  const Area line = isRow ? Area{0, at.y, area.width, 1} : Area{at.x, 0, 1, area.height};
  const int index = isRow ? at.y : at.x;
  const int length = isRow ? area.height : area.width;
  const auto holdsThing = [&](Point cell) { return !isWall(cell) && this->at(cell).size() > 1; };
  const bool inner = index > 0 && index < length - 1 && length > 4;
  if (!larger && (!inner || std::ranges::any_of(line.cells(), holdsThing))) return;

  std::vector<std::u32string> rows = level_.layer(kTiles).rows();
  if (isRow && larger) rows.insert(rows.begin() + index, std::u32string(rows[index]));
  if (isRow && !larger) rows.erase(rows.begin() + index);
  Names written;
  for (std::u32string& row : rows) {
    if (!isRow) larger ? row.insert(index, 1, row[index]) : row.erase(index, 1);
    written.push_back(toUtf8(row));
  }
  level_.layers[kTiles] = Grid(written);
  for (const Point cell : larger ? line.cells() : std::vector<Point>()) {
    for (const int object : this->at(cell)) {
      if (isKept(object)) take(object, cell);
    }
  }
  findRoom();
}

}  // namespace parsmith::puzzlescript
