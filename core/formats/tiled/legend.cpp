#include "core/formats/tiled/legend.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/remembered.hpp"
#include "core/kind/catalog.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

Result<void> addMeaning(Legend& legend, const std::string& tile, std::string_view word) {
  Names known;
  for (const Meaning& meaning : meaningsOf(*legend.kind)) known.push_back(meaning.id);
  const std::string id = lowerCase(trimmed(word));
  if (!contains(known, id)) {
    return fail({fmt::format("Tile {} is \"{}\", but a {} tile must be {}.", tile, word, legend.kind->id(),
                             listed(known, "or"))});
  }
  legend.meanings[tile] = id;
  return {};
}

Result<Legend> blankLegend(const Kind& kind) {
  if (kind.notation() == nullptr)
    return fail({fmt::format("A {} level has no grid, so no map can hold one.", kind.id())});
  return Legend{kind.shared_from_this()};
}

std::string legendStem(const std::string& folder, const TiledMap& map, Gid gid) {
  const std::string tile = map.nameOfTile(gid);
  return folder + "/" + stemOf(tile.substr(0, tile.rfind(':')));
}

std::string legendFile(const std::string& folder, const TiledMap& map, Gid gid) {
  const Tileset* tileset = map.tilesetOf(gid);
  const std::string identity = tileset != nullptr ? tileset->home + '\n' + tileset->name + '\n' +
                                                        (tileset->file.empty() ? tileset->art.sheet : "")
                                                  : "";
  return fmt::format("{}.{}.legend.json", legendStem(folder, map, gid), digestOf(identity));
}

Legend storedLegend(const std::string& path, const Catalog& kinds) {
  return readFile(path)
      .and_then([&](const std::string& text) { return readLegend(text, kinds); })
      .value_or(Legend());
}

// Each with one of the tiles that it is for.
std::map<std::string, Gid> legendFiles(const std::string& folder, const TiledMap& map) {
  std::map<std::string, Gid> files;
  for (const Gid gid : map.usedTiles()) files.emplace(legendFile(folder, map, gid), gid);
  return files;
}

}  // namespace

std::vector<Meaning> meaningsOf(const Kind& kind) {
  std::vector<Meaning> all{{kEmptyMeaning, "Empty"}};
  for (const Brush& brush : kind.schema().brushes) {
    if (brush.gesture == Gesture::PaintCells || brush.gesture == Gesture::DrawBlock ||
        brush.gesture == Gesture::PlacePoint)
      all.push_back({brush.id,
                     brush.variant.empty() ? brush.label : brush.label + ", " + lowerCase(brush.variant),
                     &brush});
  }
  if (kind.schema().layerOf(LayerRole::Blocks) != nullptr) {
    append(all, {{kSmallMeaning, "Block that starts here"},
                 {kJoinLeftMeaning, "More of the block to the left"},
                 {kJoinUpMeaning, "More of the block above"}});
  }
  for (const Choice& choice : kind.notation()->mapSymbols())
    all.push_back({stemOf(choice.label), choice.label, nullptr, fromUtf8(choice.value).front()});
  return all;
}

std::string Legend::meaningOf(const std::string& tile) const {
  auto found = meanings.find(tile);
  if (found == meanings.end()) found = meanings.find(tile.substr(tile.rfind(':') + 1));
  return found == meanings.end() ? "" : found->second;
}

Names Legend::missingFrom(const TiledMap& map) const {
  Names missing;
  for (const Gid gid : map.usedTiles()) {
    if (meaningOf(map.nameOfTile(gid)).empty()) missing.push_back(map.nameOfTile(gid));
  }
  return missing;
}

Result<Legend> readLegend(std::string_view json, const Catalog& kinds) {
  const auto root = JsonText::parse(json);
  if (!root) return fail(root.error());
  const Members members = root->members();
  if (const auto format = checkFormat(members); !format) return fail(format.error());
  const Member* kind = memberNamed(members, "kind");
  const Member* tiles = memberNamed(members, "tiles");
  if (kind == nullptr || tiles == nullptr || !tiles->value.isObject())
    return fail(
        root->error(R"(A legend is written like {"kind": "gridlock", "tiles": {"traffic:0": "wall"}}.)"));
  auto legend = kinds.named(kind->value.asString().value_or("")).and_then([](const KindPtr& named) {
    return blankLegend(*named);
  });
  if (!legend) return fail(kind->value.error(legend.error().message));
  for (const Member& tile : tiles->value.members()) {
    if (const auto added = addMeaning(*legend, tile.name, tile.value.asString().value_or("")); !added)
      return fail(tile.value.error(added.error().message));
  }
  return legend;
}

std::string writeLegend(const Legend& legend) {
  Names tiles;
  for (const auto& [tile, meaning] : legend.meanings)
    tiles.push_back(jsonQuoted(tile) + ": " + jsonQuoted(meaning));
  return fmt::format("{{\n  \"format\": {},\n  \"kind\": {},\n  \"tiles\": {{\n    {}\n  }}\n}}\n", kFormat,
                     jsonQuoted(legend.kind->id()), joined(tiles, ",\n    "));
}

Result<Legend> legendFromPairs(const Kind& kind, std::string_view pairs) {
  auto legend = blankLegend(kind);
  if (!legend) return legend;
  for (const std::string_view pair : csvFields(pairs, ',')) {
    const std::size_t sign = pair.rfind('=');
    if (sign == std::string_view::npos) return fail({fmt::format("\"{}\" is not like 3=wall.", pair)});
    if (const auto added =
            addMeaning(*legend, std::string(trimmed(pair.substr(0, sign))), pair.substr(sign + 1));
        !added)
      return fail(added.error());
  }
  return legend;
}

Legend suggestLegend(const TiledMap& map, const Kind& kind, const Legend& known) {
  Legend legend{kind.shared_from_this()};
  const std::vector<Meaning> meanings = meaningsOf(kind);
  for (const Gid gid : map.usedTiles()) {
    const std::string tile = map.nameOfTile(gid);
    const std::string given = lowerCase(map.classOfTile(gid));
    const auto named = std::ranges::find_if(meanings, [&](const Meaning& meaning) {
      return given == meaning.id || given == lowerCase(meaning.label);
    });
    std::string& meaning = legend.meanings[tile] = known.kind == legend.kind ? known.meaningOf(tile) : "";
    if (meaning.empty()) meaning = named != meanings.end() ? named->id : kEmptyMeaning;
  }
  return legend;
}

KindPtr kindNamedIn(const TiledMap& map, const Catalog& kinds) {
  const auto setting = std::ranges::find(map.settings, "kind", &Setting::key);
  KindPtr kind =
      setting != map.settings.end() ? kindTypedAs(kinds, setting->value).value_or(nullptr) : nullptr;
  return kind != nullptr && kind->notation() != nullptr ? kind : nullptr;
}

RecalledLegend recallLegend(const std::string& folder, const TiledMap& map, const Catalog& kinds) {
  RecalledLegend recalled;
  Legend& legend = recalled.legend;
  for (const auto& [file, gid] : legendFiles(folder, map)) {
    Legend stored = storedLegend(file, kinds);
    if (stored.kind == nullptr) {
      stored = storedLegend(legendStem(folder, map, gid) + ".legend.json", kinds);
      recalled.unconfirmed = recalled.unconfirmed || stored.kind != nullptr;
    }
    if (legend.kind == nullptr) legend.kind = stored.kind;
    if (legend.kind == stored.kind) legend.meanings.merge(stored.meanings);
  }
  return recalled;
}

Result<void> rememberLegend(const std::string& folder, const TiledMap& map, const Legend& legend,
                            const Catalog& kinds) {
  if (auto made = makeFolders(folder); !made) return made;
  for (const auto& [file, first] : legendFiles(folder, map)) {
    Legend stored = storedLegend(file, kinds);
    if (stored.kind != legend.kind) stored = {legend.kind};
    for (const Gid gid : map.usedTiles()) {
      const std::string tile = map.nameOfTile(gid);
      if (map.tilesetOf(gid) == map.tilesetOf(first) && !legend.meaningOf(tile).empty())
        stored.meanings[tile] = legend.meaningOf(tile);
    }
    if (auto written = writeFile(file, writeLegend(stored)); !written) return written;
  }
  return {};
}

}  // namespace parsmith
