#include "core/formats/tiled/tiled_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/tiled/map_parts.hpp"

namespace parsmith {
namespace {

constexpr Gid kFlippedAcross = 0x8000'0000;
constexpr Gid kFlippedDown = 0x4000'0000;
constexpr Gid kFlippedDiagonally = 0x2000'0000;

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

Result<TiledMap> readMap(std::string_view text, const Catalog& kinds) {
  if (trimmed(text).empty()) return fail({"The file is empty."});
  auto map = trimmed(text).starts_with('<') ? tiled::readXmlMap(text) : tiled::readJsonMap(text);
  if (!map) return map;
  if (map->layers.empty()) return fail({"The map has no visible layer of tiles."});
  for (Setting& setting : map->settings) setting.key = settingKey(kinds, setting.key, setting.value);
  std::erase_if(map->settings, [](const Setting& setting) { return setting.key.empty(); });
  return map;
}

}  // namespace parsmith
