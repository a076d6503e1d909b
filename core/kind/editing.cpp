#include "core/kind/editing.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/model/blocks.hpp"
#include "core/model/items.hpp"
#include "core/model/tiles.hpp"

namespace parsmith {
namespace {

void addOwnItems(std::vector<Box>& spots, const FieldSpec& field, const Level& level, const Level& other) {
  for (const Record& item : itemsOf(level, field.key)) {
    if (!contains(itemsOf(other, field.key), item)) addOnce(spots, field.boxOf(item));
  }
}

}  // namespace

Level settled(Level level) {
  for (const auto& [key, grid] : level.layers) level.editLayer(key);
  level.kind->editor().settle(level);
  return level;
}

Level settled(const Level& before, Level level) {
  level = settled(std::move(level));
  level.kind->editor().carryOver(before, level);
  return level;
}

std::string paintCell(Level& level, const LayerSpec& layer, Point cell, Symbol symbol) {
  if (contains(layer.solid, symbol) && level.kind->editor().itemAt(level, Vec::centreOf(cell), {}) >= 0)
    return "That cannot go under a piece.";
  if (layer.stacks) symbol = level.kind->editor().painted(level, cell, symbol);
  return paintTile(schemaOf(level), level, layer, cell, symbol);
}

std::string eraseCell(Level& level, const LayerSpec& layer, Point cell, std::optional<Symbol> brush) {
  return paintTile(schemaOf(level), level, layer, cell, level.kind->editor().erased(level, cell, brush));
}

std::vector<Box> differences(const Schema& schema, const Level& before, const Level& after) {
  std::vector<Box> spots;
  for (const Point cell : after.bounds().cells()) {
    const auto differs = [&](const LayerSpec& layer) {
      return before.layer(layer.key).at(cell) != after.layer(layer.key).at(cell);
    };
    if (std::ranges::any_of(schema.layers, differs)) spots.push_back(Box::ofCell(cell));
  }
  for (const FieldSpec& field : schema.fields) {
    if (field.type == FieldType::Items) {
      addOwnItems(spots, field, before, after);
      addOwnItems(spots, field, after, before);
    }
    const auto from = placeArea(schema, before, field);
    const auto to = placeArea(schema, after, field);
    if (from && to && from != to) append(spots, {Box::of(*from), Box::of(*to)});
  }
  return spots;
}

PositionPtr playAll(const Level& level, const Names& actions) {
  PositionPtr position = level.kind->play(level);
  for (const std::string& action : actions) {
    const auto turn = position->play(action);
    if (!turn) return nullptr;
    position = turn->after;
  }
  return position;
}

}  // namespace parsmith
