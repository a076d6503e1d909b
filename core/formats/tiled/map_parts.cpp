#include "core/formats/tiled/map_parts.hpp"

#include <fmt/core.h>

#include <zlib.h>

#include <algorithm>

#include <zstd.h>
#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"

namespace parsmith::tiled {
namespace {

constexpr std::size_t kMostLayers = 100;
constexpr std::size_t kMostTilesets = 100;
constexpr int kMostChunks = 256;

constexpr const char* kDamaged = "The layer's compressed data is damaged, or is more than the map holds.";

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
  if (!whole) return fail({kDamaged});
  return bytes;
}

Result<std::string> unpackedZstd(const std::string& packed, std::size_t size) {
  std::string bytes(size, '\0');
  const std::size_t length = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
  if (ZSTD_isError(length) != 0) return fail({kDamaged});
  bytes.resize(length);
  return bytes;
}

bool isReadable(Area area) {
  return std::min(area.width, area.height) >= 1 && std::max(area.width, area.height) <= kLargestReadableSide;
}

Result<void> checkChunk(Area area) {
  if (isReadable(area) && std::max(std::abs(area.x / 2), std::abs(area.y / 2)) < 1'000'000) return {};
  return fail({fmt::format("A chunk of the layer must be from 1 to {} cells a side.", kLargestReadableSide)});
}

std::vector<Gid> gidsIn(const std::string& bytes) {
  std::vector<Gid> gids((bytes.size() + 3) / 4);
  for (std::size_t at = 0; at < bytes.size(); ++at)
    gids[at / 4] |= static_cast<Gid>(static_cast<unsigned char>(bytes[at])) << (8 * (at % 4));
  return gids;
}

Result<std::vector<Gid>> gidsInCsv(std::string_view data) {
  constexpr std::string_view kBetween = ", \t\r\n";
  std::vector<Gid> gids;
  for (std::size_t at = 0; (at = data.find_first_not_of(kBetween, at)) != std::string_view::npos;) {
    const std::string_view word = data.substr(at, data.find_first_of(kBetween, at) - at);
    const auto gid = numberIn<Gid>(word);
    if (!gid) return fail({fmt::format("Tile {} of the layer is not a tile's number.", gids.size() + 1)});
    gids.push_back(*gid);
    at += word.size();
  }
  return gids;
}

}  // namespace

Result<MapParts> blankMap(Point size, Point cellSize, std::string_view orientation, bool infinite) {
  const Area area{0, 0, size.x, size.y};
  if (orientation == "hexagonal" || orientation == "staggered")
    return fail({fmt::format("The map is {}, but boards are square grids.", orientation)});
  if (!infinite && !isReadable(area)) {
    return fail({fmt::format("The map's width and height are {} and {}, but each must be from 1 to {}.",
                             size.x, size.y, kLargestReadableSide)});
  }
  // An isometric map's pictures stand taller than its cells, and its pixels do not run along its rows.
  return MapParts{
      {.area = isReadable(area) ? area : Area(), .cellSize = orientation == "isometric" ? Point() : cellSize},
      infinite};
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

Result<void> addLayer(MapParts& parts, std::string name, Vec offset) {
  if (parts.layers.size() == kMostLayers)
    return fail({fmt::format("The map has over {} layers.", kMostLayers)});
  parts.layers.push_back({std::move(name), offset});
  return {};
}

Result<void> addTiles(MapParts& parts, Area area, const std::vector<Gid>& tiles) {
  LayerParts& layer = parts.layers.back();
  if (auto checked = checkChunk(area); !checked) return checked;
  if (sizeOf(tiles) != area.width * area.height) {
    return fail({fmt::format("The layer has {}, but the {} is {} by {}.", counted(sizeOf(tiles), "tile"),
                             parts.infinite ? "chunk" : "map", area.width, area.height)});
  }
  for (int at = 0; at < sizeOf(tiles); ++at) {
    if (unflipped(tiles[at]) != 0)
      layer.tiles.emplace_back(area.corner() + Point{at % area.width, at / area.width}, tiles[at]);
  }
  if (++layer.chunks <= kMostChunks && sizeOf(layer.tiles) <= kLargestReadableSide * kLargestReadableSide)
    return {};
  return fail({fmt::format("The layer is far larger than a board, which is at most {} cells a side.",
                           kLargestReadableSide)});
}

Result<void> addEncodedTiles(MapParts& parts, Area area, std::string_view data, std::string_view encoding,
                             std::string_view compression) {
  const auto add = [&](const std::vector<Gid>& tiles) { return addTiles(parts, area, tiles); };
  if (encoding == "csv") return gidsInCsv(data).and_then(add);
  if (encoding != "base64" || !contains(Names{"", "zlib", "gzip", "zstd"}, compression)) {
    return fail(
        {fmt::format("The layer is stored as {}. In Tiled's Map Properties, set Tile Layer Format to CSV.",
                     toUtf8(fromUtf8(encoding == "base64" ? compression : encoding).substr(0, 20)))});
  }
  auto bytes = checkChunk(area).and_then([&] { return fromBase64(data); });
  if (bytes && !compression.empty())
    bytes = (compression == "zstd" ? unpackedZstd : inflated)(*bytes, sizeof(Gid) * area.width * area.height);
  return bytes.map(gidsIn).and_then(add);
}

}  // namespace parsmith::tiled
