#include "core/model/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include <cstdlib>
#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {
namespace {

// Each part comes with its length, so that no two puzzles run together into one text.
struct KeyWriter {
  std::string key;

  void operator()(const std::string& text) {
    key.append(std::to_string(text.size())).append(":").append(text);
  }
  void operator()(const std::u32string& row) { (*this)(toUtf8(row)); }
  void operator()(int number) { key.append(std::to_string(number)).append(";"); }
  void operator()(bool flag) { key += flag ? 'T' : 'F'; }
  void operator()(const RawJson& raw) { key.append("J").append(raw.text).append(";"); }

  void operator()(const Record& record) {
    (*this)(sizeOf(record.fields));
    for (const auto& [name, value] : record.fields) {
      (*this)(name);
      std::visit(*this, value);
    }
  }

  template <class T>
  void operator()(const std::vector<T>& list) {
    (*this)(sizeOf(list));
    for (const T& element : list) (*this)(element);
  }
};

}  // namespace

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
  // The web's library has no from_chars for doubles.
  char* end = nullptr;
  const double value = std::strtod(raw->text.c_str(), &end);
  return end != raw->text.c_str() ? std::optional(value) : std::nullopt;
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

Level Level::puzzle() const {
  return {.kind = kind, .require = require, .layers = layers, .fields = fields, .notIntended = notIntended};
}

// Another tool's key of the same name has no solution in it, and stays.
void dropOrigin(Level& level) {
  if (std::exchange(level.generatedSolution, std::nullopt))
    std::erase_if(level.unknownKeys, [](const auto& member) { return member.first == kOriginKey; });
}

std::string puzzleKey(const Level& level) {
  KeyWriter write;
  write(level.require);
  for (const auto& [name, grid] : level.layers) {
    write(name);
    write(grid.rows());
  }
  for (const auto& [name, value] : level.fields) {
    write(name);
    std::visit(write, value);
  }
  for (const Unintended& strategy : level.notIntended)
    write(std::vector<Names>{{strategy.text}, strategy.moves, strategy.does, strategy.avoids, strategy.uses});
  return std::move(write.key);
}

}  // namespace parsmith
