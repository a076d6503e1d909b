#include <fmt/core.h>
#include <pugixml.hpp>

#include "core/formats/limits.hpp"
#include "core/formats/text_file.hpp"
#include "core/formats/tiled/map_parts.hpp"

namespace parsmith::tiled {
namespace {

template <class T>
Result<T> placedAt(std::string_view text, pugi::xml_node node, Result<T> result) {
  if (!result) return fail(errorAt(text, node.offset_debug(), result.error().message));
  return result;
}

Result<void> readXmlTiles(TiledMap& map, pugi::xml_node data) {
  if (const pugi::xml_attribute encoding = data.attribute("encoding"))
    return addEncodedLayer(map, data.text().get(), encoding.value(), data.attribute("compression").value());
  std::vector<Gid> gids;
  for (const pugi::xml_node tile : data.children("tile")) gids.push_back(tile.attribute("gid").as_uint());
  return addLayer(map, std::move(gids));
}

Result<void> readXmlLayers(TiledMap& map, std::string_view text, pugi::xml_node parent, int depth) {
  if (depth > kDeepestNesting)
    return placedAt<void>(text, parent,
                          fail({fmt::format("Groups are nested over {} deep.", kDeepestNesting)}));
  for (const pugi::xml_node layer : parent.children()) {
    const std::string_view type = layer.name();
    Result<void> read;
    if (!layer.attribute("visible").as_bool(true) || !layer.child("object").empty()) {
      map.leftOut.emplace_back(layer.attribute("name").value());
    } else if (type == "group") {
      read = readXmlLayers(map, text, layer, depth + 1);
    } else if (type == "layer") {
      read = placedAt(text, layer, readXmlTiles(map, layer.child("data")));
    }
    if (!read) return read;
  }
  return {};
}

Tileset xmlTileset(pugi::xml_node part) {
  const auto number = [&](const char* name) { return part.attribute(name).as_int(); };
  const auto imageIn = [](pugi::xml_node node) {
    return std::string(node.child("image").attribute("source").value());
  };
  Tileset tileset{.name = part.attribute("name").value(),
                  .first = part.attribute("firstgid").as_uint(),
                  .art = {imageIn(part),
                          {number("tilewidth"), number("tileheight")},
                          number("margin"),
                          number("spacing")},
                  .file = part.attribute("source").value()};
  for (const pugi::xml_node tile : part.children("tile")) {
    const Gid id = tile.attribute("id").as_uint();
    tileset.classes[id] = tile.attribute("type").as_string(tile.attribute("class").value());
    if (!imageIn(tile).empty()) tileset.art.pictures[id] = imageIn(tile);
  }
  return tileset;
}

Result<void> loadXml(pugi::xml_document& document, std::string_view text) {
  const auto parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed) return {};
  return fail(errorAt(text, parsed.offset, fmt::format("This is not valid XML: {}.", parsed.description())));
}

}  // namespace

Result<Tileset> readXmlTileset(std::string_view text) {
  pugi::xml_document document;
  return loadXml(document, text).map([&] { return xmlTileset(document.child("tileset")); });
}

Result<TiledMap> readXmlMap(std::string_view text) {
  pugi::xml_document document;
  if (const auto loaded = loadXml(document, text); !loaded) return fail(loaded.error());
  const pugi::xml_node top = document.child("map");
  if (top.empty()) return fail({"This is XML, but no Tiled map."});
  auto map = placedAt(text, top,
                      blankMap(top.attribute("width").as_int(), top.attribute("height").as_int(),
                               top.attribute("orientation").value(), top.attribute("infinite").as_bool()));
  if (!map) return map;
  for (const pugi::xml_node part : top.children("tileset")) {
    if (auto added = placedAt(text, part, addTileset(*map, xmlTileset(part))); !added)
      return fail(added.error());
  }
  for (const pugi::xml_node property : top.child("properties").children("property"))
    map->settings.push_back({property.attribute("name").value(), property.attribute("value").value()});
  return readXmlLayers(*map, text, top, 0).map([&] { return std::move(*map); });
}

}  // namespace parsmith::tiled
