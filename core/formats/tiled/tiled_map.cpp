#include "core/formats/tiled/tiled_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include <cmath>
#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/read_as.hpp"
#include "core/formats/text_file.hpp"
#include "core/formats/tiled/map_parts.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

constexpr Gid kFlippedAcross = 0x8000'0000;
constexpr Gid kFlippedDown = 0x4000'0000;
constexpr Gid kFlippedDiagonally = 0x2000'0000;

// Of the cells along one axis, those that the pixels from `start` to `end` cover more than half of.
std::pair<int, int> coveredCells(int start, int end, int cell) {
  const int first = static_cast<int>(std::floor(static_cast<double>(start) / cell + 0.5));
  const int last = static_cast<int>(std::ceil(static_cast<double>(end) / cell - 0.5));
  return last > first ? std::pair(first, last - first) : std::pair(0, 1);
}

void readTilesetFiles(TiledMap& map, const std::string& path) {
  for (Tileset& tileset : map.tilesets) {
    const std::string folder = folderOf(canonicalPath(path));
    tileset.home = tileset.file.empty() ? folder : canonicalPath(pathFrom(folder, tileset.file));
    if (tileset.file.empty()) continue;
    const auto text = readFile(tileset.home).and_then(TextFile::decode);
    if (auto read = text ? readTileset(text->text) : fail(text.error())) {
      read->name = tileset.name;
      read->first = tileset.first;
      read->file = tileset.file;
      read->home = tileset.home;
      tileset = std::move(*read);
    } else {
      map.remarks.push_back(
          {"assumed", Severity::Note,
           fmt::format("The tileset {} cannot be read, so each of its tiles is taken to fill one cell.",
                       tileset.file)});
    }
  }
}

void readProperties(TiledMap& map, const Catalog& kinds) {
  for (Setting& setting : map.settings) {
    const std::string key = stemOf(setting.key);
    if (key == "board-size") map.boardSize = pairIn(setting.value);
    if (key == "large-tiles") map.largeTiles = stemOf(setting.value);
    if (auto slip = slipInSetting(kinds, setting.key, {})) map.remarks.push_back(std::move(*slip));
    setting.key = settingKey(kinds, setting.key, setting.value);
  }
  std::erase_if(map.settings, [](const Setting& setting) { return setting.key.empty(); });
}

}  // namespace

Gid unflipped(Gid gid) { return gid & 0x0FFF'FFFFU; }

Turning turningOf(Gid gid) {
  Turning turning = kDirections;
  for (Direction& way : turning) {
    Point step = stepOf(way);
    if ((gid & kFlippedDiagonally) != 0) step = {step.y, step.x};
    if ((gid & kFlippedAcross) != 0) step.x = -step.x;
    if ((gid & kFlippedDown) != 0) step.y = -step.y;
    way = directionOf(step);
  }
  return turning;
}

std::optional<Area> TileArt::areaOnSheet(Gid id, Point sheetSize) const {
  const auto isSane = [&](int length) { return length >= 0 && length <= std::max(sheetSize.x, sheetSize.y); };
  if (!std::ranges::all_of(std::array{tileSize.x, tileSize.y, margin, spacing}, isSane) ||
      std::min(tileSize.x, tileSize.y) == 0)
    return std::nullopt;
  const Point pitch = tileSize + Point{spacing, spacing};
  const int columns = (sheetSize.x - margin + spacing) / pitch.x;
  const int rows = (sheetSize.y - margin + spacing) / pitch.y;
  const auto index = static_cast<int>(unflipped(id));
  if (columns < 1 || index / columns >= rows) return std::nullopt;
  return Area{margin + index % columns * pitch.x, margin + index / columns * pitch.y, tileSize.x, tileSize.y};
}

const Tileset* TiledMap::tilesetOf(Gid gid) const {
  const Tileset* found = nullptr;
  for (const Tileset& tileset : tilesets) {
    if (tileset.first <= gid && (found == nullptr || tileset.first > found->first)) found = &tileset;
  }
  return found;
}

std::string TiledMap::nameOfTile(Gid gid) const {
  gid = unflipped(gid);
  if (gid == 0) return {};
  const Tileset* tileset = tilesetOf(gid);
  return tileset != nullptr ? fmt::format("{}:{}", tileset->name, gid - tileset->first)
                            : fmt::format("tiles:{}", gid - 1);
}

std::string TiledMap::classOfTile(Gid gid) const {
  const Tileset* tileset = tilesetOf(gid);
  return tileset != nullptr && tileset->classes.contains(gid - tileset->first)
             ? tileset->classes.at(gid - tileset->first)
             : "";
}

// Tiled stands a picture on the bottom left corner of its cell.
Area TiledMap::footprintOf(Gid gid) const {
  const Tileset* tileset = tilesetOf(unflipped(gid));
  if (tileset == nullptr || std::min(cellSize.x, cellSize.y) < 1) return {0, 0, 1, 1};
  const auto own = tileset->sizes.find(unflipped(gid) - tileset->first);
  Point size = own != tileset->sizes.end() ? own->second : tileset->art.tileSize;
  if ((gid & kFlippedDiagonally) != 0) size = {size.y, size.x};
  if (tileset->fitsGrid || std::min(size.x, size.y) < 1) size = cellSize;
  const auto within = [](int pixels) { return std::clamp(pixels, -100'000, 100'000); };
  const Point corner{within(tileset->offset.x), within(tileset->offset.y) + within(cellSize.y)};
  const auto [x, width] = coveredCells(corner.x, corner.x + within(size.x), cellSize.x);
  const auto [y, height] = coveredCells(corner.y - within(size.y), corner.y, cellSize.y);
  return {x, y, std::min(width, kLargestReadableSide), std::min(height, kLargestReadableSide)};
}

std::vector<Gid> TiledMap::usedTiles() const {
  std::set<Gid> used;
  for (const auto& layer : layers) std::ranges::transform(layer, std::inserter(used, used.end()), unflipped);
  used.erase(0);
  return {used.begin(), used.end()};
}

bool looksLikeMap(std::string_view path, std::string_view text) {
  if (lowerCase(path).ends_with(".tmj") || lowerCase(path).ends_with(".tmx")) return true;
  if (trimmed(text).starts_with('<')) return text.find("<map ") != std::string_view::npos;
  if (text.find("\"tilesets\"") == std::string_view::npos) return false;
  const auto root = JsonText::parse(text);
  const Members members = root ? root->members() : Members();
  return memberNamed(members, "layers") != nullptr && memberNamed(members, "kind") == nullptr;
}

Result<Tileset> readTileset(std::string_view text) {
  return trimmed(text).starts_with('<') ? tiled::readXmlTileset(text) : tiled::readJsonTileset(text);
}

Result<TiledMap> readMap(std::string_view text, const Catalog& kinds, const std::string& path) {
  if (trimmed(text).empty()) return fail({"The file is empty."});
  auto parts = trimmed(text).starts_with('<') ? tiled::readXmlMap(text) : tiled::readJsonMap(text);
  if (!parts) return fail(parts.error());
  if (parts->layers.empty()) return fail({"The map has no visible layer of tiles."});
  readTilesetFiles(parts->map, path);
  readProperties(parts->map, kinds);
  return tiled::assemble(std::move(*parts));
}

}  // namespace parsmith
