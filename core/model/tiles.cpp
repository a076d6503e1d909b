#include "core/model/tiles.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/blocks.hpp"

namespace parsmith {

std::string paintTile(const Schema& schema, Level& level, const LayerSpec& layer, Point cell, Symbol symbol) {
  if (contains(layer.solid, symbol) && blockAt(schema, level, cell) != kEmpty)
    return "That cannot go under a block.";
  const Symbol there = level.layer(layer.key).at(cell);
  if (there != symbol && contains(layer.single, there) && level.layer(layer.key).cellsOf(there).size() == 1)
    return "Move the " + lowerCase(std::ranges::find(schema.brushes, there, &Brush::symbol)->label) +
           " first.";
  if (contains(layer.single, symbol)) level.editLayer(layer.key).replace(symbol, kEmpty);
  for (auto& [key, grid] : level.layers) {
    if (schema.oneThingACell && grid.at(cell) != kEmpty) grid.set(cell, kEmpty);
  }
  if (symbol != kEmpty || there != kEmpty) level.editLayer(layer.key).set(cell, symbol);
  return {};
}

}  // namespace parsmith
