#include "core/model/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace parsmith {

const Record::Scalar* Record::find(std::string_view key) const {
  for (const auto& [name, value] : fields) {
    const auto* raw = std::get_if<RawJson>(&value);
    if (name == key && (raw == nullptr || raw->text != "null")) return &value;
  }
  return nullptr;
}

std::optional<int> Record::number(std::string_view key) const {
  return get<int>(key) != nullptr ? std::optional(*get<int>(key)) : std::nullopt;
}

std::optional<double> Record::real(std::string_view key) const {
  const auto* raw = get<RawJson>(key);
  if (raw == nullptr) return number(key);
  double value = 0;
  const bool read =
      std::from_chars(raw->text.data(), raw->text.data() + raw->text.size(), value).ec == std::errc();
  return read ? std::optional(value) : std::nullopt;
}

std::string Record::text(std::string_view key) const {
  return get<std::string>(key) != nullptr ? *get<std::string>(key) : "";
}

// Ten digits hide the rounding of a turn or a mirror image.
void Record::setReal(std::string_view key, double value) {
  set(key,
      value == std::round(value) ? Scalar(static_cast<int>(value)) : RawJson{fmt::format("{:.10g}", value)});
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
