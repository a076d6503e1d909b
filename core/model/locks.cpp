#include "core/model/locks.hpp"

#include "core/model/items.hpp"

namespace parsmith {

std::vector<Point> lockedCells(const Schema& schema, const Level& level) {
  return (schema.lockLayer.empty() ? level.locked : level.layer(schema.lockLayer)).cellsOf(kLocked);
}

void setLockedCells(const Schema& schema, Level& level, const std::vector<Point>& cells) {
  if (!schema.lockLayer.empty()) return;
  const Area stage = stageOf(schema, level);
  level.locked = Grid::blank(stage.width, stage.height);
  for (const Point cell : cells) {
    if (stage.contains(cell)) level.locked.set(cell, kLocked);
  }
  if (!level.locked.has(kLocked)) level.locked = {};
}

}  // namespace parsmith
