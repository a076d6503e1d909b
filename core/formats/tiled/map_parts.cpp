#include "core/formats/tiled/map_parts.hpp"

#include <fmt/core.h>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"

namespace parsmith::tiled {
namespace {

constexpr std::size_t kMostLayers = 100;
constexpr std::size_t kMostTilesets = 100;

Result<std::string> fromBase64(std::string_view text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  unsigned held = 0;
  unsigned bits = 0;
  for (const char c : text) {
    if (contains(std::string_view("= \t\r\n"), c)) continue;
    const std::size_t digit = kDigits.find(c);
    if (digit == std::string_view::npos) return fail({"The layer's data is not Base64."});
    held = held << 6U | digit;
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>(held >> bits & 0xFFU);
  }
  return bytes;
}

// It never unpacks more than the layer can hold.
Result<std::string> inflated(const std::string& packed, std::size_t size) {
  constexpr int kZlibOrGzip = MAX_WBITS + 32;
  std::string bytes(size, '\0');
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = static_cast<uInt>(size)};
  const bool whole = inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (!whole) return fail({"The layer's compressed data is damaged, or is more than the map holds."});
  return bytes;
}

std::vector<Gid> gidsIn(const std::string& bytes) {
  std::vector<Gid> gids((bytes.size() + 3) / 4);
  for (std::size_t at = 0; at < bytes.size(); ++at)
    gids[at / 4] |= static_cast<Gid>(static_cast<unsigned char>(bytes[at])) << (8 * (at % 4));
  return gids;
}

Result<void> addCsvLayer(TiledMap& map, std::string_view data) {
  constexpr std::string_view kBetween = ", \t\r\n";
  std::vector<Gid> gids;
  for (std::size_t at = 0; (at = data.find_first_not_of(kBetween, at)) != std::string_view::npos;) {
    const std::string_view word = data.substr(at, data.find_first_of(kBetween, at) - at);
    const auto gid = numberIn<Gid>(word);
    if (!gid) return fail({fmt::format("Tile {} of the layer is not a tile's number.", gids.size() + 1)});
    gids.push_back(*gid);
    at += word.size();
  }
  return addLayer(map, std::move(gids));
}

}  // namespace

Result<TiledMap> blankMap(int width, int height, std::string_view orientation, bool infinite) {
  if (infinite) return fail({"The map is infinite. In Tiled, untick Infinite under Map Properties."});
  if (orientation == "hexagonal" || orientation == "staggered")
    return fail({fmt::format("The map is {}, but boards are square grids.", orientation)});
  if (std::min(width, height) < 1 || std::max(width, height) > kLargestReadableSide) {
    return fail({fmt::format("The map's width and height are {} and {}, but each must be from 1 to {}.",
                             width, height, kLargestReadableSide)});
  }
  return TiledMap{{0, 0, width, height}};
}

Result<void> addTileset(TiledMap& map, Tileset tileset) {
  if (map.tilesets.size() == kMostTilesets)
    return fail({fmt::format("The map has over {} tilesets.", kMostTilesets)});
  std::string_view file = tileset.file;
  file.remove_prefix(file.find_last_of("/\\") + 1);
  if (tileset.name.empty()) tileset.name = file.substr(0, file.rfind('.'));
  map.tilesets.push_back(std::move(tileset));
  return {};
}

Result<void> addLayer(TiledMap& map, std::vector<Gid> tiles) {
  if (map.layers.size() == kMostLayers)
    return fail({fmt::format("The map has over {} layers.", kMostLayers)});
  if (sizeOf(tiles) != map.area.width * map.area.height) {
    return fail({fmt::format("The layer has {}, but the map is {} by {}.", counted(sizeOf(tiles), "tile"),
                             map.area.width, map.area.height)});
  }
  map.layers.push_back(std::move(tiles));
  return {};
}

Result<void> addEncodedLayer(TiledMap& map, std::string_view data, std::string_view encoding,
                             std::string_view compression) {
  if (encoding == "csv") return addCsvLayer(map, data);
  const bool packed = compression == "zlib" || compression == "gzip";
  if (encoding != "base64" || !(packed || compression.empty())) {
    return fail(
        {fmt::format("The layer is stored as {}. In Tiled's Map Properties, set Tile Layer Format to CSV.",
                     toUtf8(fromUtf8(encoding == "base64" ? compression : encoding).substr(0, 20)))});
  }
  auto bytes = fromBase64(data);
  if (bytes && packed) bytes = inflated(*bytes, sizeof(Gid) * map.area.width * map.area.height);
  return bytes.and_then([&](const std::string& plain) { return addLayer(map, gidsIn(plain)); });
}

}  // namespace parsmith::tiled
