#include "core/model/blocks.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/fact_name.hpp"
#include "core/model/goals.hpp"

namespace parsmith {
namespace {

const Grid& blocksOf(const Schema& schema, const Level& level) {
  const LayerSpec* spec = schema.layerOf(LayerRole::Blocks);
  return level.layer(spec != nullptr ? std::string_view(spec->key) : std::string_view());
}

void storeGroups(Level& level, std::string_view key, const std::vector<std::u32string>& groups) {
  Names names;
  for (const auto& group : groups) {
    if (group.size() > 1) names.push_back(toUtf8(group));
  }
  if (names.empty()) {
    level.fields.erase(std::string(key));
  } else {
    level.fields[std::string(key)] = names;
  }
}

void mergeInto(std::vector<std::u32string>& groups, std::u32string_view labels) {
  std::u32string merged(labels);
  std::erase_if(groups, [&](const std::u32string& group) {
    const bool overlaps = group.find_first_of(labels) != std::u32string::npos;
    if (overlaps) merged += group;
    return overlaps;
  });
  std::ranges::sort(merged);
  merged.erase(std::unique(merged.begin(), merged.end()), merged.end());
  groups.push_back(merged);
}

template <class T>
void swapValue(T& value, const T& a, const T& b) {
  if (value == a || value == b) value = value == a ? b : a;
}

Area footprintOf(const Schema& schema, const Level& level, const FieldSpec& field) {
  const Area box = Area::around(cellsOfBlock(schema, level, field.footprint));
  return {0, 0, std::max(box.width, 1), std::max(box.height, 1)};
}

}  // namespace

Symbol blockAt(const Schema& schema, const Level& level, Point cell) {
  return blocksOf(schema, level).at(cell);
}

std::vector<Point> cellsOfBlock(const Schema& schema, const Level& level, Symbol label) {
  if (label == kEmpty) return {};
  return blocksOf(schema, level).cellsOf(label);
}

std::u32string blocksIn(const Schema& schema, const Level& level, Area area) {
  std::u32string labels;
  for (const Point cell : area.cells()) {
    if (const Symbol label = blockAt(schema, level, cell); label != kEmpty) addOnce(labels, label);
  }
  return labels;
}

std::optional<Symbol> unusedLabel(const Schema& schema, const Level& level) {
  const LayerSpec* spec = schema.layerOf(LayerRole::Blocks);
  if (spec == nullptr) return std::nullopt;
  for (const Symbol label : spec->symbols) {
    if (!level.layer(spec->key).has(label)) return label;
  }
  return std::nullopt;
}

bool blockFits(const Schema& schema, const Level& level, const std::vector<Point>& cells, Symbol ignored) {
  if (schema.layerOf(LayerRole::Blocks) == nullptr) return false;
  const Area board = level.bounds();
  return std::ranges::all_of(cells, [&](Point cell) {
    const Symbol label = blockAt(schema, level, cell);
    const bool solid = std::ranges::any_of(schema.layers, [&](const LayerSpec& layer) {
      return contains(layer.solid, level.layer(layer.key).at(cell));
    });
    return board.contains(cell) && !solid && (label == kEmpty || label == ignored);
  });
}

void putBlock(const Schema& schema, Level& level, Symbol label, const std::vector<Point>& cells) {
  const LayerSpec* spec = schema.layerOf(LayerRole::Blocks);
  if (spec == nullptr) return;
  Grid& grid = level.editLayer(spec->key);
  grid.replace(label, kEmpty);
  for (const Point cell : cells) grid.set(cell, label);
}

bool moveBlock(const Schema& schema, Level& level, Symbol label, Point by) {
  std::vector<Point> cells = cellsOfBlock(schema, level, label);
  for (Point& cell : cells) cell = cell + by;
  if (!blockFits(schema, level, cells, label)) return false;
  putBlock(schema, level, label, cells);
  return true;
}

void removeBlock(const Schema& schema, Level& level, Symbol label) {
  const LayerSpec* spec = schema.layerOf(LayerRole::Blocks);
  if (spec == nullptr || label == kEmpty) return;
  putBlock(schema, level, label, {});
  dropGoal(schema, level, label);
  std::erase_if(level.require, [&](const std::string& id) {
    return FactName::of(id).verb == spec->mechanicPrefix + toUtf8(label);
  });
  for (const FieldSpec& field : schema.fields) {
    if (field.type == FieldType::Links) unlinkBlock(level, field.key, label);
  }
}

void swapLabels(const Schema& schema, Level& level, Symbol a, Symbol b) {
  const LayerSpec* spec = schema.layerOf(LayerRole::Blocks);
  if (spec == nullptr) return;
  const auto cellsOfA = cellsOfBlock(schema, level, a);
  putBlock(schema, level, a, cellsOfBlock(schema, level, b));
  putBlock(schema, level, b, cellsOfA);
  swapGoals(schema, level, a, b);
  changeFacts(level, [&](FactName& fact) {
    swapValue(fact.verb, spec->mechanicPrefix + toUtf8(a), spec->mechanicPrefix + toUtf8(b));
  });
  for (const FieldSpec& field : schema.fields) {
    if (field.type != FieldType::Links) continue;
    auto groups = linkedGroups(level, field.key);
    for (auto& group : groups) {
      for (Symbol& label : group) swapValue(label, a, b);
    }
    storeGroups(level, field.key, groups);
  }
}

std::vector<std::u32string> linkedGroups(const Level& level, std::string_view key) {
  std::vector<std::u32string> groups;
  for (const std::string& labels : level.fieldOr<Names>(key)) mergeInto(groups, fromUtf8(labels));
  return groups;
}

void linkBlocks(Level& level, std::string_view key, std::u32string_view labels) {
  auto groups = linkedGroups(level, key);
  mergeInto(groups, labels);
  storeGroups(level, key, groups);
}

void unlinkBlock(Level& level, std::string_view key, Symbol label) {
  auto groups = linkedGroups(level, key);
  std::size_t removed = 0;
  for (auto& group : groups) removed += std::erase(group, label);
  if (removed > 0) storeGroups(level, key, groups);
}

std::optional<Area> placeArea(const Schema& schema, const Level& level, const FieldSpec& field) {
  const auto corner = level.place(field.key);
  if (!corner) return std::nullopt;
  return footprintOf(schema, level, field).movedBy(*corner);
}

void movePlace(const Schema& schema, Level& level, const FieldSpec& field, Point corner) {
  level.setPlace(field.key, footprintOf(schema, level, field).limitOffset(corner, level.bounds()));
}

}  // namespace parsmith
