#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/board_settings.hpp"
#include "core/kind/catalog.hpp"

// A map from the Tiled editor, in JSON (.tmj) or XML (.tmx).
namespace parsmith {

// Tiled's number for a tile. Its top four bits flip it, and 0 is no tile.
using Gid = std::uint32_t;

// Where a tileset's pictures are. Paths are from the file that holds it.
struct TileArt {
  std::string sheet;
  Point tileSize;
  int margin = 0;
  int spacing = 0;
  // By a tile's id, where each has a file of its own.
  std::map<Gid, std::string> pictures;

  // Nothing unless a sheet of that many pixels has the tile.
  std::optional<Area> areaOnSheet(Gid id, Point sheetSize) const;
};

struct Tileset {
  std::string name;
  Gid first = 1;
  // By a tile's id, the class that its designer gave it.
  std::map<Gid, std::string> classes;
  TileArt art;
  // If it is kept in a file of its own, that has its classes and art.
  std::string file;
  // In pixels: how far its tiles are drawn from their cells, and the size of each that has a picture of its
  // own.
  Point offset;
  std::map<Gid, Point> sizes;
  // Tiled scales its tiles to the map's cells.
  bool fitsGrid = false;
  // Tells it from another project's of the same name: its file, or else the folder of its map.
  std::string home;
};

struct TiledMap {
  Area area;
  std::vector<Tileset> tilesets;
  // From the bottom up, each row by row.
  std::vector<std::vector<Gid>> layers;
  // From the map's custom properties.
  std::vector<Setting> settings;
  // The layers that are hidden or hold objects.
  Names leftOut;
  std::vector<Problem> remarks;
  // In pixels, or 0 where pixels say nothing of cells.
  Point cellSize;
  // Of an infinite map: the part of `area` that has tiles, unless the map's own size says just that.
  std::optional<Area> painted;
  // From its properties "board-size" and "large-tiles".
  std::optional<Point> boardSize;
  std::string largeTiles;

  // It may be null.
  const Tileset* tilesetOf(Gid gid) const;
  // "traffic:3", by the tileset's name and the id that Tiled shows. Unlike a Gid, it is the same in every
  // map. Empty for no tile.
  std::string nameOfTile(Gid gid) const;
  std::string classOfTile(Gid gid) const;
  // The cells that the tile's picture mostly covers, from the one that it is put on.
  Area footprintOf(Gid gid) const;
  // One of each that it uses, unflipped, in order.
  std::vector<Gid> usedTiles() const;
};

Gid unflipped(Gid gid);
Turning turningOf(Gid gid);

bool looksLikeMap(std::string_view path, std::string_view text);
// The tilesets that have files of their own are read from beside `path`.
Result<TiledMap> readMap(std::string_view text, const Catalog& kinds, const std::string& path);
// A .tsx or .tsj file.
Result<Tileset> readTileset(std::string_view text);

}  // namespace parsmith
