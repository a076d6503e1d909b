#pragma once

#include <string>
#include <string_view>

#include "core/formats/tiled/tiled_map.hpp"

// What Tiled's two formats share. The errors have no place, which the caller knows.
namespace parsmith::tiled {

struct LayerParts {
  std::string name;
  // In pixels, with those of the groups that it is in.
  Vec offset;
  std::vector<std::pair<Point, Gid>> tiles;
  int chunks = 0;
};

// A map whose layers are not yet laid on one grid.
struct MapParts {
  TiledMap map;
  bool infinite = false;
  std::vector<LayerParts> layers;
};

Result<MapParts> readJsonMap(std::string_view text);
Result<MapParts> readXmlMap(std::string_view text);
Result<Tileset> readJsonTileset(std::string_view text);
Result<Tileset> readXmlTileset(std::string_view text);

Result<MapParts> blankMap(Point size, Point cellSize, std::string_view orientation, bool infinite);
// One that is kept in a file of its own has no name here, and goes by the file's.
Result<void> addTileset(TiledMap& map, Tileset tileset);
Result<void> addLayer(MapParts& parts, std::string name, Vec offset);
// To the last layer: all of its cells, or one chunk of an infinite map.
Result<void> addTiles(MapParts& parts, Area area, const std::vector<Gid>& tiles);
Result<void> addEncodedTiles(MapParts& parts, Area area, std::string_view data, std::string_view encoding,
                             std::string_view compression);
Result<TiledMap> assemble(MapParts parts);

}  // namespace parsmith::tiled
