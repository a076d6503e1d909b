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

// `holder` is the layer's data itself, or one of its chunks.
Result<void> readXmlData(MapParts& parts, pugi::xml_node data, pugi::xml_node holder, Area area) {
  if (const pugi::xml_attribute encoding = data.attribute("encoding"))
    return addEncodedTiles(parts, area, holder.text().get(), encoding.value(),
                           data.attribute("compression").value());
  std::vector<Gid> gids;
  for (const pugi::xml_node tile : holder.children("tile")) gids.push_back(tile.attribute("gid").as_uint());
  return addTiles(parts, area, gids);
}

Point pairOf(pugi::xml_node node, const char* first, const char* second) {
  return {node.attribute(first).as_int(), node.attribute(second).as_int()};
}

Result<void> readXmlTiles(MapParts& parts, pugi::xml_node layer, Vec offset) {
  const pugi::xml_node data = layer.child("data");
  auto read = addLayer(parts, layer.attribute("name").value(), offset);
  if (read && data.child("chunk").empty() && (!parts.infinite || !data.first_child().empty()))
    read = readXmlData(parts, data, data, parts.map.area);
  for (const pugi::xml_node chunk : data.children("chunk")) {
    const Point corner = pairOf(chunk, "x", "y");
    const Point size = pairOf(chunk, "width", "height");
    if (read) read = readXmlData(parts, data, chunk, {corner.x, corner.y, size.x, size.y});
  }
  return read;
}

Result<void> readXmlLayers(MapParts& parts, std::string_view text, pugi::xml_node parent, Vec outer,
                           int depth) {
  if (depth > kDeepestNesting)
    return placedAt<void>(text, parent,
                          fail({fmt::format("Groups are nested over {} deep.", kDeepestNesting)}));
  for (const pugi::xml_node layer : parent.children()) {
    const std::string_view type = layer.name();
    const Vec offset =
        outer + Vec{layer.attribute("offsetx").as_float(), layer.attribute("offsety").as_float()};
    Result<void> read;
    if (!layer.attribute("visible").as_bool(true) || !layer.child("object").empty()) {
      parts.map.leftOut.emplace_back(layer.attribute("name").value());
    } else if (type == "group") {
      read = readXmlLayers(parts, text, layer, offset, depth + 1);
    } else if (type == "layer") {
      read = placedAt(text, layer, readXmlTiles(parts, layer, offset));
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
                  .file = part.attribute("source").value(),
                  .offset = pairOf(part.child("tileoffset"), "x", "y"),
                  .fitsGrid = std::string_view(part.attribute("tilerendersize").value()) == "grid"};
  for (const pugi::xml_node tile : part.children("tile")) {
    const Gid id = tile.attribute("id").as_uint();
    tileset.classes[id] = tile.attribute("type").as_string(tile.attribute("class").value());
    if (imageIn(tile).empty()) continue;
    tileset.art.pictures[id] = imageIn(tile);
    tileset.sizes[id] =
        pairOf(tile.attribute("width").empty() ? tile.child("image") : tile, "width", "height");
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

Result<MapParts> readXmlMap(std::string_view text) {
  pugi::xml_document document;
  if (const auto loaded = loadXml(document, text); !loaded) return fail(loaded.error());
  const pugi::xml_node top = document.child("map");
  if (top.empty()) return fail({"This is XML, but no Tiled map."});
  auto parts = placedAt(text, top,
                        blankMap(pairOf(top, "width", "height"), pairOf(top, "tilewidth", "tileheight"),
                                 top.attribute("orientation").value(), top.attribute("infinite").as_bool()));
  if (!parts) return parts;
  for (const pugi::xml_node part : top.children("tileset")) {
    if (auto added = placedAt(text, part, addTileset(parts->map, xmlTileset(part))); !added)
      return fail(added.error());
  }
  // A value of several lines is the element's text.
  for (const pugi::xml_node property : top.child("properties").children("property"))
    parts->map.settings.push_back(
        {property.attribute("name").value(), property.attribute("value").as_string(property.text().get())});
  return readXmlLayers(*parts, text, top, {}, 0).map([&] { return std::move(*parts); });
}

}  // namespace parsmith::tiled
