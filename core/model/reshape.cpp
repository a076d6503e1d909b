#include "core/model/reshape.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/blocks.hpp"
#include "core/model/fact_name.hpp"
#include "core/model/goals.hpp"
#include "core/model/items.hpp"
#include "core/model/locks.hpp"

namespace parsmith {
namespace {

// A tile of which a level has one is pushed in, to the nearest cell that holds no other such tile.
void keepSingles(const LayerSpec& layer, const Level& source, Area board, Level& result) {
  for (const Symbol symbol : layer.single) {
    const auto before = source.layer(layer.key).cellsOf(symbol);
    if (before.empty() || result.layer(layer.key).has(symbol)) continue;
    auto cells = result.bounds().cells();
    std::erase_if(cells,
                  [&](Point cell) { return contains(layer.single, result.layer(layer.key).at(cell)); });
    const auto distance = [&](Point cell) {
      return Vec::of(cell + board.corner() - before.front()).length();
    };
    if (!cells.empty()) result.layers[layer.key].set(std::ranges::min(cells, {}, distance), symbol);
  }
}

int thingsIn(const LayerSpec& layer, const Level& level) {
  const Grid& grid = level.layer(layer.key);
  int things = 0;
  for (const Symbol symbol : grid.symbols()) {
    if (symbol != layer.blank) things += layer.role == LayerRole::Blocks ? 1 : sizeOf(grid.cellsOf(symbol));
  }
  return things;
}

}  // namespace

Point imageOf(Point cell, Area board, Symmetry symmetry) {
  const Point last = board.lastCell();
  switch (symmetry) {
    case Symmetry::TurnRight: return {last.y - cell.y, cell.x};
    case Symmetry::TurnLeft: return {cell.y, last.x - cell.x};
    case Symmetry::MirrorLeftRight: return {last.x - cell.x, cell.y};
    case Symmetry::MirrorUpDown: return {cell.x, last.y - cell.y};
  }
  return cell;
}

Area imageOf(Area area, Area board, Symmetry symmetry) {
  return Area::between(imageOf(area.corner(), board, symmetry), imageOf(area.lastCell(), board, symmetry));
}

Level transformed(const Schema& schema, const Level& level, Symmetry symmetry) {
  const Area board = level.bounds();
  const auto image = [&](auto place) { return imageOf(place, board, symmetry); };
  const auto turned = [&](Direction way) { return directionOf(image(stepOf(way)) - image(Point())); };
  const bool turns = isTurn(symmetry);
  Level result = level;
  changeFacts(result, [&](FactName& fact) {
    if (fact.way) fact.way = turned(*fact.way);
    if (!turns) fact.turn = -fact.turn;
    for (Area& place : fact.places) place = image(place);
  });
  for (auto& [key, grid] : result.layers) {
    grid = turns ? Grid::blank(board.height, board.width) : Grid::blank(board.width, board.height);
    const std::u32string& arrows = schema.layer(key)->arrows;
    for (const Point cell : board.cells()) {
      const Symbol symbol = level.layer(key).at(cell);
      const std::size_t way = arrows.find(symbol);
      grid.set(image(cell),
               way == std::u32string::npos ? symbol : arrows[static_cast<int>(turned(kDirections[way]))]);
    }
  }
  for (const FieldSpec& field : schema.fields) {
    if (const auto area = placeArea(schema, level, field)) {
      result.setPlace(field.key, image(*area).corner());
    }
    if (field.type != FieldType::Direction) continue;
    if (const auto direction = directionNamed(level.fieldOr<std::string>(field.key))) {
      result.fields[field.key] = std::string(nameOf(turned(*direction)));
    }
  }
  for (const BlockGoal goal : goalsOf(schema, level)) {
    const Area area = Area::around(cellsAtGoal(schema, level, goal));
    setGoal(schema, result, {goal.label, image(area).corner()});
  }
  return result;
}

Level resized(const Schema& schema, const Level& level, Area board) {
  Level source = level;
  for (const Symbol label : blocksIn(schema, level, level.bounds())) {
    const Area box = Area::around(cellsOfBlock(schema, source, label));
    const bool fits = box.width <= board.width && box.height <= board.height;
    const Point push = box.limitOffset({}, board);
    if (!fits || (push != Point{} && !moveBlock(schema, source, label, push)))
      removeBlock(schema, source, label);
  }
  removeItems(schema, source, [&](const Item& item) { return !Box::of(board).holds(item.box()); });
  for (const Item& item : board.corner() != Point{} ? allItems(schema, source) : std::vector<Item>())
    item.field->moveBy(editItem(schema, source, item.number), Point{} - board.corner());
  Level result = source;
  for (auto& [key, grid] : result.layers) {
    grid = Grid::blank(board.width, board.height);
    const Area old = source.bounds();
    const Symbol bare = schema.layer(key)->bare();
    for (const Point cell : board.cells())
      grid.set(cell - board.corner(), old.contains(cell) ? source.layer(key).at(cell) : bare);
  }
  changeFacts(result, [&](FactName& fact) {
    for (Area& place : fact.places) place = place.movedBy(Point{} - board.corner());
  });
  auto locks = lockedCells(schema, level);
  for (Point& cell : locks) cell = cell - board.corner();
  setLockedCells(schema, result, locks);
  for (const LayerSpec& layer : schema.layers) keepSingles(layer, source, board, result);
  for (const FieldSpec& field : schema.fields) {
    if (const auto corner = source.place(field.key))
      movePlace(schema, result, field, *corner - board.corner());
  }
  for (const BlockGoal goal : goalsOf(schema, source))
    setGoal(schema, result, {goal.label, goal.corner - board.corner()});
  return result;
}

std::string whatIsLost(const Schema& schema, const Level& before, const Level& after) {
  Names lost;
  for (const LayerSpec& layer : schema.layers) {
    if (layer.role == LayerRole::Kept) {
      if (before.layers.contains(layer.key) && !after.layers.contains(layer.key)) lost.push_back(layer.name);
      continue;
    }
    const bool blocks = layer.role == LayerRole::Blocks;
    const int fewer = thingsIn(layer, before) - thingsIn(layer, after);
    if (fewer > 0) lost.push_back(counted(fewer, blocks ? "block" : "tile"));
  }
  for (const FieldSpec& field : schema.fields) {
    const int fewer = sizeOf(itemsOf(before, field.key)) - sizeOf(itemsOf(after, field.key));
    if (fewer > 0) lost.push_back(counted(fewer, field.label));
  }
  return listed(lost);
}

}  // namespace parsmith
