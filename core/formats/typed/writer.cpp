#include "core/formats/typed/writer.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"
#include "core/formats/board_settings.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/typed/reader.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

std::string rowLines(const Grid& grid) {
  std::string text;
  for (const auto& row : grid.rows()) text += toUtf8(row) + "\n";
  return text;
}

std::string settingLines(const Schema& schema, const Level& level) {
  std::string text = level.name.empty() ? "" : fmt::format("name: {}\n", level.name);
  text += fmt::format("kind: {}\n", schema.id);
  if (level.par) text += fmt::format("par: {}\n", *level.par);
  if (!level.require.empty()) text += fmt::format("require: {}\n", joined(level.require, " "));
  for (const FieldSpec& field : schema.fields) {
    const auto found = level.fields.find(field.key);
    if (const auto value = found == level.fields.end() ? std::nullopt : settingText(found->second))
      text += fmt::format("{}: {}\n", field.key, *value);
  }
  return text;
}

Grid overlaid(const Level& level) {
  Grid grid = Grid::blank(level.bounds().width, level.bounds().height);
  for (const auto& [key, layer] : level.layers) {
    for (const Point cell : level.bounds().cells()) {
      if (layer.at(cell) != kEmpty) grid.set(cell, layer.at(cell));
    }
  }
  return grid;
}

}  // namespace

std::string typedText(Level level, const Catalog& kinds) {
  const Schema& schema = schemaOf(level);
  dropOrigin(level);
  std::string layers;
  for (const LayerSpec& layer : schema.layers) {
    if (level.layers.contains(layer.key)) layers += layer.key + ":\n" + rowLines(level.layer(layer.key));
  }
  for (const std::string& cells : {rowLines(overlaid(level)), layers}) {
    std::string text = settingLines(schema, level) + cells;
    const TypedBoards back = readTypedBoards(text, {&kinds});
    if (back.errors.empty() && back.boards.size() == 1 && back.boards.front().level == level &&
        !anyError(back.boards.front().remarks))
      return text;
  }
  return writeLevel(level);
}

}  // namespace parsmith
