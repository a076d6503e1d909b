#include "core/model/clip.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/blocks.hpp"
#include "core/model/goals.hpp"
#include "core/model/items.hpp"
#include "core/model/tiles.hpp"

namespace parsmith {
namespace {

std::string mechanicOf(const Schema& schema, Symbol label) {
  return schema.layerOf(LayerRole::Blocks)->mechanicPrefix + toUtf8(label);
}

void makeRoom(const Schema& schema, Level& level, Point cell, PasteLoss& loss) {
  const Symbol label = blockAt(schema, level, cell);
  if (label == kEmpty) return;
  removeBlock(schema, level, label);
  ++loss.replaced;
}

// One symbol can mean different things in two kinds. It carries over only if both paint it alike.
bool meansTheSame(const Schema& from, const Schema& to, const std::string& layer, Symbol tile) {
  if (from.id == to.id && to.layer(layer)->stacks)
    return from.title == to.title && contains(to.layer(layer)->symbols, tile);
  return from.id == to.id || std::ranges::any_of(from.brushes, [&](const Brush& brush) {
           const auto twin = std::ranges::find(to.brushes, brush.id, &Brush::id);
           return brush.target == layer && brush.symbol == tile && twin != to.brushes.end() &&
                  twin->target == layer && twin->symbol == tile;
         });
}

void pasteTiles(const Schema& schema, Level& level, const Clip& clip, Point corner, PasteLoss& loss) {
  for (const auto& [key, grid] : clip.tiles) {
    const LayerSpec& source = *clip.schema->layer(key);
    const LayerSpec* spec = schema.layer(key);
    const auto isOnBoard = [&](Point cell) {
      return level.bounds().contains(cell) && !spec->isOffBoard(level.layer(spec->key).at(cell));
    };
    for (const Point cell : clip.area.cells()) {
      const Symbol tile = grid.at(cell);
      if (tile == source.blank || source.isOffBoard(tile)) continue;
      if (!meansTheSame(*clip.schema, schema, key, tile) || !isOnBoard(cell + corner)) {
        ++loss.leftOut;
        continue;
      }
      if (contains(spec->solid, tile)) makeRoom(schema, level, cell + corner, loss);
      if (!paintTile(schema, level, *spec, cell + corner, tile).empty()) ++loss.leftOut;
    }
  }
}

// Returns the label that the block got, or kEmpty if it was left out.
Symbol pasteBlock(const Schema& schema, Level& level, Clip::Block block, Point corner, PasteLoss& loss) {
  for (Point& cell : block.cells) cell = cell + corner;
  Level cleared = level;
  PasteLoss clearedLoss = loss;
  for (const Point cell : block.cells) makeRoom(schema, cleared, cell, clearedLoss);
  const bool labelIsFree = cellsOfBlock(schema, cleared, block.label).empty();
  const Symbol label = labelIsFree ? block.label : unusedLabel(schema, cleared).value_or(kEmpty);
  if (label == kEmpty || !blockFits(schema, cleared, block.cells)) {
    ++loss.leftOut;
    return kEmpty;
  }
  level = std::move(cleared);
  loss = clearedLoss;
  putBlock(schema, level, label, block.cells);
  if (block.goal && labelIsFree) setGoal(schema, level, {label, *block.goal});
  if (block.required) addOnce(level.require, mechanicOf(schema, label));
  return label;
}

// A middle on the stage's far edge belongs to its last cell.
bool isIn(const Item& item, Area area, std::string_view view, Area stage) {
  return item.isInView(view) && area.contains(stage.nearest(item.box().centre().cell()));
}

void pasteItems(const Schema& schema, Level& level, const Clip& clip, Point corner, std::string_view view,
                PasteLoss& loss) {
  std::map<int, int> renamed;
  for (auto [key, record, number] : clip.items) {
    const FieldSpec* field = schema.field(key);
    if (field != nullptr) field->moveBy(record, corner - clip.origin);
    if (field != nullptr && field->changeView != nullptr) field->changeView(record, clip.view, view);
    if (field != nullptr && (schema.layers.empty() || Box::of(level.bounds()).holds(field->boxOf(record)))) {
      renamed[number] = addItem(schema, level, key, std::move(record));
    } else {
      ++loss.leftOut;
    }
  }
  for (const std::string& id : clip.require) {
    const std::string moved =
        renumbered(id, [&](int number) { return renamed.contains(number) ? renamed[number] : -1; });
    if (!renamed.empty() && !moved.empty()) addOnce(level.require, moved);
  }
}

}  // namespace

Area aroundWholeBlocks(const Schema& schema, const Level& level, Area area, std::string_view view) {
  for (Area before; before != area;) {
    before = area;
    std::vector<Point> cells{area.corner(), area.lastCell()};
    for (const Symbol label : blocksIn(schema, level, area))
      append(cells, cellsOfBlock(schema, level, label));
    for (const Item& item : schema.layers.empty() ? std::vector<Item>() : allItems(schema, level)) {
      const Area box = Area::between(item.box().min.cell(), item.box().max.cell() - Point{1, 1});
      if (item.isInView(view) && box.contains(area.nearest(box.corner())))
        append(cells, {level.bounds().nearest(box.corner()), level.bounds().nearest(box.lastCell())});
    }
    area = Area::around(cells);
  }
  return area;
}

Clip copyArea(const Schema& schema, const Level& level, Area area, std::string_view view) {
  Clip clip{.schema = {level.kind, &schema},
            .area = {0, 0, area.width, area.height},
            .require = level.require,
            .origin = area.corner(),
            .view = std::string(view)};
  for (const Item& item : allItems(schema, level)) {
    if (isIn(item, area, view, stageOf(schema, level)))
      clip.items.push_back({item.field->key, *item.record, item.number});
  }
  for (const LayerSpec& spec : schema.layers) {
    if (spec.role != LayerRole::Tiles) continue;
    Grid& grid = clip.tiles[spec.key] = Grid::blank(area.width, area.height);
    for (const Point cell : area.cells()) grid.set(cell - area.corner(), level.layer(spec.key).at(cell));
  }
  for (const Symbol label : blocksIn(schema, level, area)) {
    Clip::Block block{label, cellsOfBlock(schema, level, label),
                      contains(level.require, mechanicOf(schema, label))};
    for (Point& cell : block.cells) cell = cell - area.corner();
    for (const BlockGoal goal : goalsOf(schema, level)) {
      if (goal.label == label) block.goal = goal.corner;
    }
    clip.blocks.push_back(std::move(block));
  }
  for (const FieldSpec& field : schema.fields) {
    if (field.type == FieldType::Links) clip.links[field.key] = linkedGroups(level, field.key);
  }
  return clip;
}

void clearArea(const Schema& schema, Level& level, Area area, std::string_view view) {
  removeItems(schema, level,
              [&](const Item& item) { return isIn(item, area, view, stageOf(schema, level)); });
  for (const Symbol label : blocksIn(schema, level, area)) removeBlock(schema, level, label);
  for (const LayerSpec& spec : schema.layers) {
    if (spec.role != LayerRole::Tiles) continue;
    for (const Point cell : area.cells()) {
      const Symbol tile = level.layer(spec.key).at(cell);
      if (tile != spec.blank && !spec.isOffBoard(tile)) level.editLayer(spec.key).set(cell, spec.blank);
    }
  }
}

PasteLoss paste(const Schema& schema, Level& level, const Clip& clip, Point corner, std::string_view view) {
  PasteLoss loss;
  pasteTiles(schema, level, clip, corner, loss);
  pasteItems(schema, level, clip, corner, view, loss);
  std::map<Symbol, Symbol> labels;
  for (const Clip::Block& block : clip.blocks) {
    if (const Symbol label = pasteBlock(schema, level, block, corner, loss); label != kEmpty)
      labels[block.label] = label;
  }
  for (const auto& [key, groups] : clip.links) {
    if (schema.field(key) == nullptr) continue;
    for (const auto& group : groups) {
      std::u32string pasted;
      for (const Symbol label : group) {
        if (labels.contains(label)) pasted += labels[label];
      }
      if (pasted.size() > 1) linkBlocks(level, key, pasted);
    }
  }
  return loss;
}

}  // namespace parsmith
