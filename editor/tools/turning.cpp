#include "editor/tools/turning.hpp"

#include <algorithm>

#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"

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

}  // namespace

bool canTransformParts(const Schema& schema) { return schema.hasFrame(); }

Clip transformedClip(const Level& level, const Clip& clip, Symmetry symmetry) {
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

std::optional<TransformedArea> transformArea(const Level& level, Area area, Symmetry symmetry,
                                             std::string_view view) {
  const Schema& schema = schemaOf(level);
  area = aroundWholeBlocks(schema, level, area, view);
  const Clip clip = transformedClip(level, copyArea(schema, level, area, view), symmetry);
  const Point shift{(area.width - clip.area.width) / 2, (area.height - clip.area.height) / 2};
  TransformedArea result{level,
                         clip.area.movedBy(clip.area.limitOffset(area.corner() + shift, level.bounds()))};
  if (!Box::of(level.bounds()).holds(Box::of(result.area))) return std::nullopt;
  clearArea(schema, result.level, area, view);
  const PasteLoss loss = paste(schema, result.level, clip, result.area.corner(), view);
  if (loss.leftOut + loss.replaced > 0) return std::nullopt;
  // The blocks kept their labels, so links to blocks outside the area still hold.
  for (const FieldSpec& field : schema.fields) {
    if (field.type == FieldType::Links && level.fields.contains(field.key))
      result.level.fields[field.key] = level.fields.at(field.key);
  }
  if (clip.items.empty()) result.level.require = level.require;
  return result;
}

}  // namespace parsmith::editor
