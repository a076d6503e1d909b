#include <cstdlib>
#include "core/base/numbers.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/tiled/map_parts.hpp"

namespace parsmith::tiled {
namespace {

// An object whose missing keys read as empty.
class JsonPart {
 public:
  explicit JsonPart(const JsonText& object) : object_(object), members_(object.members()) {}

  // A number or a flag is given as it was written.
  std::string text(std::string_view key) const {
    const Member* member = memberNamed(members_, key);
    return member == nullptr ? "" : member->value.asString().value_or(std::string(member->value.text()));
  }
  int number(std::string_view key) const {
    const Member* member = memberNamed(members_, key);
    return member == nullptr ? 0 : member->value.asWholeNumber().value_or(0);
  }
  float real(std::string_view key) const { return std::strtof(text(key).c_str(), nullptr); }

  std::optional<JsonPart> part(std::string_view key) const {
    const Member* member = memberNamed(members_, key);
    return member == nullptr ? std::nullopt : std::optional(JsonPart(member->value));
  }

  std::vector<JsonText> list(std::string_view key) const {
    const Member* member = memberNamed(members_, key);
    return member == nullptr ? std::vector<JsonText>() : member->value.elements();
  }
  template <class T>
  Result<T> placed(Result<T> result) const {
    if (!result) return fail(object_.error(result.error().message));
    return result;
  }

 private:
  JsonText object_;
  Members members_;
};

// `holder` is the layer itself, or one of its chunks.
Result<void> readJsonData(MapParts& parts, const JsonPart& layer, const JsonPart& holder, Area area) {
  if (layer.text("encoding") == "base64")
    return holder.placed(
        addEncodedTiles(parts, area, holder.text("data"), "base64", layer.text("compression")));
  std::vector<Gid> gids;
  for (const JsonText& tile : holder.list("data")) {
    const auto gid = numberIn<Gid>(tile.text());
    if (!gid) return mustBe("data", tile, "a list of tiles' numbers");
    gids.push_back(*gid);
  }
  return holder.placed(addTiles(parts, area, gids));
}

Result<void> readJsonTiles(MapParts& parts, const JsonPart& layer, Vec offset) {
  auto read = layer.placed(addLayer(parts, layer.text("name"), offset));
  if (read && (!parts.infinite || !layer.text("data").empty()))
    read = readJsonData(parts, layer, layer, parts.map.area);
  for (const JsonText& element : layer.list("chunks")) {
    const JsonPart chunk(element);
    if (read)
      read =
          readJsonData(parts, layer, chunk,
                       {chunk.number("x"), chunk.number("y"), chunk.number("width"), chunk.number("height")});
  }
  return read;
}

Tileset jsonTileset(const JsonPart& part) {
  Tileset tileset{.name = part.text("name"),
                  .first = static_cast<Gid>(part.number("firstgid")),
                  .art = {part.text("image"),
                          {part.number("tilewidth"), part.number("tileheight")},
                          part.number("margin"),
                          part.number("spacing")},
                  .file = part.text("source"),
                  .fitsGrid = part.text("tilerendersize") == "grid"};
  if (const auto offset = part.part("tileoffset"))
    tileset.offset = {offset->number("x"), offset->number("y")};
  for (const JsonText& entry : part.list("tiles")) {
    const JsonPart tile(entry);
    tileset.classes[tile.number("id")] = tile.text("type") + tile.text("class");
    if (tile.text("image").empty()) continue;
    tileset.art.pictures[tile.number("id")] = tile.text("image");
    const std::string sized = tile.number("width") > 0 ? "" : "image";
    tileset.sizes[tile.number("id")] = {tile.number(sized + "width"), tile.number(sized + "height")};
  }
  return tileset;
}

// JSON's own limit on nesting bounds this.
Result<void> readJsonLayers(MapParts& parts, const JsonPart& parent, Vec outer) {
  for (const JsonText& element : parent.list("layers")) {
    const JsonPart layer(element);
    const std::string type = layer.text("type");
    const Vec offset = outer + Vec{layer.real("offsetx"), layer.real("offsety")};
    Result<void> read;
    if (layer.text("visible") == "false" || !layer.list("objects").empty()) {
      parts.map.leftOut.push_back(layer.text("name"));
    } else if (type == "group") {
      read = readJsonLayers(parts, layer, offset);
    } else if (type == "tilelayer" || type.empty()) {
      read = readJsonTiles(parts, layer, offset);
    }
    if (!read) return read;
  }
  return {};
}

}  // namespace

Result<Tileset> readJsonTileset(std::string_view text) {
  return JsonText::parse(text).map([](const JsonText& root) { return jsonTileset(JsonPart(root)); });
}

Result<MapParts> readJsonMap(std::string_view text) {
  const auto root = JsonText::parse(text);
  if (!root) return fail(root.error());
  const JsonPart top(*root);
  auto parts = top.placed(blankMap({top.number("width"), top.number("height")},
                                   {top.number("tilewidth"), top.number("tileheight")},
                                   top.text("orientation"), top.text("infinite") == "true"));
  if (!parts) return parts;
  for (const JsonText& element : top.list("tilesets")) {
    const JsonPart part(element);
    if (auto added = part.placed(addTileset(parts->map, jsonTileset(part))); !added)
      return fail(added.error());
  }
  for (const JsonText& element : top.list("properties")) {
    const JsonPart property(element);
    parts->map.settings.push_back({property.text("name"), property.text("value")});
  }
  return readJsonLayers(*parts, top, {}).map([&] { return std::move(*parts); });
}

}  // namespace parsmith::tiled
