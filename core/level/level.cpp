#include "core/level/level.hpp"

#include <algorithm>

namespace parsmith {

std::optional<int> Record::number(std::string_view key) const {
  for (const auto& [name, value] : fields) {
    if (name == key && std::holds_alternative<int>(value)) return std::get<int>(value);
  }
  return std::nullopt;
}

void Record::set(std::string_view key, Scalar value) {
  for (auto& [name, held] : fields) {
    if (name == key) {
      held = std::move(value);
      return;
    }
  }
  fields.emplace_back(key, std::move(value));
}

Area Level::bounds() const {
  Area area;
  for (const auto& [key, grid] : layers) {
    area.width = std::max(area.width, grid.width());
    area.height = std::max(area.height, grid.height());
  }
  return area;
}

const Grid& Level::layer(std::string_view key) const {
  static const Grid kNone;
  const auto found = layers.find(key);
  return found == layers.end() ? kNone : found->second;
}

Grid& Level::editLayer(std::string_view key) {
  const Area area = bounds();
  Grid& grid = layers[std::string(key)];
  grid.resize(area.width, area.height);
  return grid;
}

std::optional<Point> Level::place(std::string_view key) const {
  const auto* record = field<Record>(key);
  if (record == nullptr) return std::nullopt;
  const auto x = record->number("x");
  const auto y = record->number("y");
  if (!x || !y) return std::nullopt;
  return Point{*x, *y};
}

void Level::setPlace(std::string_view key, Point cell) {
  auto record = fieldOr<Record>(key);
  record.set("x", cell.x);
  record.set("y", cell.y);
  fields[std::string(key)] = std::move(record);
}

Level Level::puzzle() const { return {.kind = kind, .require = require, .layers = layers, .fields = fields}; }

}  // namespace parsmith
