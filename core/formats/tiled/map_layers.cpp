#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/tiled/map_parts.hpp"

// Lays a map's layers on one grid, as Tiled shows them.
namespace parsmith::tiled {
namespace {

// An offset that all the layers share moves the whole board, which changes nothing.
Result<void> applyOffsets(MapParts& parts) {
  const auto first =
      std::ranges::find_if(parts.layers, [](const LayerParts& layer) { return !layer.tiles.empty(); });
  if (first == parts.layers.end() || std::ranges::all_of(parts.layers, [&](const LayerParts& layer) {
        return layer.tiles.empty() || layer.offset == first->offset;
      }))
    return {};
  const Point cell = parts.map.cellSize;
  for (LayerParts& layer : parts.layers) {
    if (layer.tiles.empty() || layer.offset == Vec()) continue;
    const Vec cells{layer.offset.x / std::max(cell.x, 1), layer.offset.y / std::max(cell.y, 1)};
    const auto isNearWhole = [](float count) {
      return std::abs(count) < 1e6F && std::abs(count - std::round(count)) < 0.34F;
    };
    if (std::min(cell.x, cell.y) < 1 || !isNearWhole(cells.x) || !isNearWhole(cells.y)) {
      return fail({fmt::format(
          R"(The layer "{}" is offset by {}, {} pixels, so it is not clear which cells its tiles are on. In Tiled, set its offset to whole cells.)",
          layer.name, layer.offset.x, layer.offset.y)});
    }
    const Point by{static_cast<int>(std::lround(cells.x)), static_cast<int>(std::lround(cells.y))};
    for (auto& tile : layer.tiles) tile.first = tile.first + by;
    parts.map.remarks.push_back(
        {"assumed", Severity::Note,
         fmt::format(R"(The layer "{}" has an offset, so its tiles are moved by {}, {} cells.)", layer.name,
                     by.x, by.y)});
  }
  return {};
}

// An infinite map keeps the size that it was made with, which may or may not be the board's.
Result<void> fitToTiles(MapParts& parts) {
  TiledMap& map = parts.map;
  std::vector<Point> cells;
  for (const LayerParts& layer : parts.layers) {
    for (const auto& [cell, gid] : layer.tiles) {
      const Area covered = map.largeTiles == "one-cell" ? Area{0, 0, 1, 1} : map.footprintOf(gid);
      append(cells, {cell, cell + covered.corner(), cell + covered.lastCell()});
    }
  }
  if (cells.empty()) return fail({"The map has no tiles on it."});
  const Area painted = Area::around(cells);
  if (std::max(painted.width, painted.height) > kLargestReadableSide) {
    return fail({fmt::format("The map's tiles span {} by {} cells, and a board is at most {} a side.",
                             painted.width, painted.height, kLargestReadableSide)});
  }
  if (painted == map.area) return {};
  if (!map.area.contains(painted.corner()) || !map.area.contains(painted.lastCell())) map.area = painted;
  map.painted = painted.movedBy(map.area.corner() * -1);
  return {};
}

}  // namespace

Result<TiledMap> assemble(MapParts parts) {
  if (auto moved = applyOffsets(parts); !moved) return fail(moved.error());
  if (auto fitted = parts.infinite ? fitToTiles(parts) : Result<void>(); !fitted) return fail(fitted.error());
  TiledMap& map = parts.map;
  for (const LayerParts& layer : parts.layers) {
    auto& tiles = map.layers.emplace_back(static_cast<std::size_t>(map.area.width) * map.area.height);
    for (const auto& [cell, gid] : layer.tiles) {
      if (!map.area.contains(cell))
        return fail(
            {fmt::format(R"(The offset of the layer "{}" puts some of its tiles off the map.)", layer.name)});
      tiles[(cell.y - map.area.y) * map.area.width + cell.x - map.area.x] = gid;
    }
  }
  map.area.x = map.area.y = 0;
  return std::move(map);
}

}  // namespace parsmith::tiled
