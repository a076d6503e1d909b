#include "editor/tools/turning.hpp"

#include <algorithm>
#include <utility>

#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/model/items.hpp"

namespace parsmith::editor {
namespace {

Level boardHolding(const Level& level, const Clip& clip) {
  const Schema& schema = schemaOf(level);
  Level board = level;
  clearArea(schema, board, level.bounds());
  board.require.clear();
  board.locked = {};
  for (auto& [key, grid] : board.layers) {
    grid = Grid::blank(clip.area.width, clip.area.height);
    for (const Point cell : clip.area.cells()) grid.set(cell, schema.layer(key)->blank);
  }
  paste(schema, board, clip, {}, clip.view);
  return board;
}

Clip turnedAsBoard(const Level& level, const Clip& clip, Symmetry symmetry) {
  const Level board = boardHolding(level, clip);
  Level image = level.kind->editor().transform(board, symmetry);
  // Goals and required places are on the real board, which stays as it is.
  image.require = board.require;
  Clip turned = copyArea(schemaOf(level), image, image.bounds(), clip.view);
  for (Clip::Block& block : turned.blocks) {
    const auto before = std::ranges::find(clip.blocks, block.label, &Clip::Block::label);
    block.goal = before != clip.blocks.end() ? before->goal : std::nullopt;
  }
  return turned;
}

Area imageOfArea(Area area, Area board, Symmetry symmetry) {
  return Area::between(imageOf(area.corner(), board, symmetry), imageOf(area.lastCell(), board, symmetry));
}

// The kind turns the items about the middle of the board, so that is where they then come from.
Clip turnedOnStage(const Level& level, Clip clip, Symmetry symmetry) {
  const Schema& schema = schemaOf(level);
  const Area area = clip.area;
  clip.area =
      Area{0, 0, isTurn(symmetry) ? area.height : area.width, isTurn(symmetry) ? area.width : area.height};
  for (auto& [key, grid] : clip.tiles) {
    const Grid before = std::exchange(grid, Grid::blank(clip.area.width, clip.area.height));
    for (const Point cell : area.cells())
      grid.set(imageOf(cell, area, symmetry), level.kind->editor().transformTile(before.at(cell), symmetry));
  }
  if (clip.items.empty()) return clip;
  Level board = level;
  clearArea(schema, board, stageOf(schema, level));
  for (const Clip::Item& item : clip.items) addItem(schema, board, item.key, item.record);
  const Level image = level.kind->editor().transform(board, symmetry);
  for (const Item& item : allItems(schema, image)) clip.items[item.number].record = *item.record;
  clip.origin = imageOfArea(area.movedBy(clip.origin), stageOf(schema, level), symmetry).corner();
  return clip;
}

// Items that keep to tracks, as a sky's arrows do, would land a little off.
bool movesExactly(const Clip& clip, Point by) {
  return std::ranges::all_of(clip.items, [&](const Clip::Item& item) {
    const FieldSpec& field = *clip.schema->field(item.key);
    Record moved = item.record;
    field.moveBy(moved, by);
    return (field.boxOf(moved).centre() - field.boxOf(item.record).centre() - Vec::of(by)).length() < 0.001F;
  });
}

}  // namespace

Clip transformedClip(const Level& level, const Clip& clip, Symmetry symmetry) {
  if (schemaOf(level).hasFrame()) return turnedAsBoard(level, clip, symmetry);
  return clip.schema->id == level.kind->id() ? turnedOnStage(level, clip, symmetry) : clip;
}

std::optional<TransformedArea> transformArea(const Level& level, Area area, Symmetry symmetry,
                                             std::string_view view) {
  const Schema& schema = schemaOf(level);
  const Area stage = stageOf(schema, level);
  area = aroundWholeBlocks(schema, level, area, view);
  const Clip before = copyArea(schema, level, area, view);
  Clip clip = transformedClip(level, before, symmetry);
  if (clip.items.size() != before.items.size()) return std::nullopt;
  for (std::size_t i = 0; i < clip.items.size(); ++i) clip.items[i].number = before.items[i].number;
  const Point shift{(area.width - clip.area.width) / 2, (area.height - clip.area.height) / 2};
  Point corner = clip.area.limitOffset(area.corner() + shift, stage);
  if (!schema.hasFrame() && !movesExactly(clip, corner - clip.origin)) corner = clip.origin;
  TransformedArea result{level, clip.area.movedBy(corner)};
  if (!Box::of(stage).holds(Box::of(result.area))) return std::nullopt;
  if (!rearrange(result.level, area, clip, corner)) return std::nullopt;
  if (schema.mostItems > 0 && anyError(level.kind->validate(result.level)) &&
      !anyError(level.kind->validate(level)))
    return std::nullopt;
  return result;
}

bool rearrange(Level& level, Area area, const Clip& clip, Point corner) {
  const Schema& schema = schemaOf(level);
  Level pasted = level;
  clearArea(schema, pasted, area, clip.view);
  const PasteLoss loss = paste(schema, pasted, clip, corner, clip.view);
  if (loss.leftOut + loss.replaced > 0) return false;
  level.layers = std::move(pasted.layers);
  for (const Clip::Item& item : clip.items) {
    Record& record = editItem(schema, level, item.number) = item.record;
    schema.field(item.key)->moveBy(record, corner - clip.origin);
  }
  return true;
}

}  // namespace parsmith::editor
