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

Result<void> readJsonTiles(TiledMap& map, const JsonPart& layer) {
  if (layer.text("encoding") == "base64")
    return layer.placed(addEncodedLayer(map, layer.text("data"), "base64", layer.text("compression")));
  std::vector<Gid> gids;
  for (const JsonText& tile : layer.list("data")) {
    const auto gid = numberIn<Gid>(tile.text());
    if (!gid) return mustBe("data", tile, "a list of tiles' numbers");
    gids.push_back(*gid);
  }
  return layer.placed(addLayer(map, std::move(gids)));
}

Tileset jsonTileset(const JsonPart& part) {
  Tileset tileset{.name = part.text("name"),
                  .first = static_cast<Gid>(part.number("firstgid")),
                  .art = {part.text("image"),
                          {part.number("tilewidth"), part.number("tileheight")},
                          part.number("margin"),
                          part.number("spacing")},
                  .file = part.text("source")};
  for (const JsonText& entry : part.list("tiles")) {
    const JsonPart tile(entry);
    tileset.classes[tile.number("id")] = tile.text("type") + tile.text("class");
    if (!tile.text("image").empty()) tileset.art.pictures[tile.number("id")] = tile.text("image");
  }
  return tileset;
}

// JSON's own limit on nesting bounds this.
Result<void> readJsonLayers(TiledMap& map, const JsonPart& parent) {
  for (const JsonText& element : parent.list("layers")) {
    const JsonPart layer(element);
    const std::string type = layer.text("type");
    Result<void> read;
    if (layer.text("visible") == "false" || !layer.list("objects").empty()) {
      map.leftOut.push_back(layer.text("name"));
    } else if (type == "group") {
      read = readJsonLayers(map, layer);
    } else if (type == "tilelayer" || type.empty()) {
      read = readJsonTiles(map, layer);
    }
    if (!read) return read;
  }
  return {};
}

}  // namespace

Result<Tileset> readJsonTileset(std::string_view text) {
  return JsonText::parse(text).map([](const JsonText& root) { return jsonTileset(JsonPart(root)); });
}

Result<TiledMap> readJsonMap(std::string_view text) {
  const auto root = JsonText::parse(text);
  if (!root) return fail(root.error());
  const JsonPart top(*root);
  auto map = top.placed(blankMap(top.number("width"), top.number("height"), top.text("orientation"),
                                 top.text("infinite") == "true"));
  if (!map) return map;
  for (const JsonText& element : top.list("tilesets")) {
    const JsonPart part(element);
    if (auto added = part.placed(addTileset(*map, jsonTileset(part))); !added) return fail(added.error());
  }
  for (const JsonText& element : top.list("properties")) {
    const JsonPart property(element);
    map->settings.push_back({property.text("name"), property.text("value")});
  }
  return readJsonLayers(*map, top).map([&] { return std::move(*map); });
}

}  // namespace parsmith::tiled
