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

// About its middle, or as near to it as the stage allows.
Area turnedInPlace(Area area, Area stage, Symmetry symmetry) {
  const Area image =
      isTurn(symmetry) ? Area{0, 0, area.height, area.width} : Area{0, 0, area.width, area.height};
  const Point shift{(area.width - image.width) / 2, (area.height - image.height) / 2};
  return image.movedBy(image.limitOffset(area.corner() + shift, stage));
}

// Its origin is where it has come to lie.
Clip turnedOnStage(const Level& level, Clip clip, Symmetry symmetry) {
  const KindEditor& editor = level.kind->editor();
  const Area from = clip.area.movedBy(clip.origin);
  std::vector<Record> records;
  records.reserve(clip.items.size());
  for (const Clip::Item& item : clip.items) records.push_back(item.record);
  const Area to = editor.transformItems(
      records, from, turnedInPlace(from, stageOf(schemaOf(level), level), symmetry), symmetry);
  for (std::size_t i = 0; i < records.size(); ++i) clip.items[i].record = std::move(records[i]);
  for (auto& [key, grid] : clip.tiles) {
    const Grid before = std::exchange(grid, Grid::blank(to.width, to.height));
    for (const Point cell : clip.area.cells())
      grid.set(imageOf(cell, clip.area, symmetry), editor.transformTile(before.at(cell), symmetry));
  }
  clip.area = {0, 0, to.width, to.height};
  clip.origin = to.corner();
  return clip;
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
  TransformedArea result{
      level, schema.hasFrame() ? turnedInPlace(area, stage, symmetry) : clip.area.movedBy(clip.origin)};
  const bool fits =
      Box::of(stage).holds(Box::of(result.area)) && rearrange(result.level, area, clip, result.area.corner());
  return fits ? std::optional(std::move(result)) : std::nullopt;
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
