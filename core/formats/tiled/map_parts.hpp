#pragma once

#include <string>
#include <string_view>

#include "core/formats/tiled/tiled_map.hpp"

// What Tiled's two formats share. The errors have no place, which the caller knows.
namespace parsmith::tiled {

Result<TiledMap> readJsonMap(std::string_view text);
Result<TiledMap> readXmlMap(std::string_view text);
Result<Tileset> readJsonTileset(std::string_view text);
Result<Tileset> readXmlTileset(std::string_view text);

Result<TiledMap> blankMap(int width, int height, std::string_view orientation, bool infinite);
// One that is kept in a file of its own has no name here, and goes by the file's.
Result<void> addTileset(TiledMap& map, Tileset tileset);
Result<void> addLayer(TiledMap& map, std::vector<Gid> tiles);
Result<void> addEncodedLayer(TiledMap& map, std::string_view data, std::string_view encoding,
                             std::string_view compression);

}  // namespace parsmith::tiled
