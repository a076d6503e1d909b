#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/tiled/tiled_map.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"

// What the tiles of a map stand for.
namespace parsmith {

inline constexpr const char* kEmptyMeaning = "empty";
// For tilesets in which a block is drawn with several tiles: its first, and the rest.
inline constexpr const char* kSmallMeaning = "small";
inline constexpr const char* kJoinLeftMeaning = "join-left";
inline constexpr const char* kJoinUpMeaning = "join-up";

struct Meaning {
  std::string id;
  std::string label;
  const Brush* brush = nullptr;
  // Without a brush: a character of the kind's typed grid.
  Symbol typed = kEmpty;
};
// The first is the empty cell. The kind must have a notation.
std::vector<Meaning> meaningsOf(const Kind& kind);

struct Legend {
  KindPtr kind;
  // The id of a meaning, by a tile's name or by its bare id.
  std::map<std::string, std::string> meanings;

  // Empty if it has none.
  std::string meaningOf(const std::string& tile) const;
  // Those of the map's that it lacks.
  Names missingFrom(const TiledMap& map) const;
  friend bool operator==(const Legend&, const Legend&) = default;
};

Result<Legend> readLegend(std::string_view json, const Catalog& kinds);
std::string writeLegend(const Legend& legend);
// "0=wall,1=hero", as on a command line.
Result<Legend> legendFromPairs(const Kind& kind, std::string_view pairs);
// What `known` says, if it is for this kind, and then what the tiles' classes do. The rest are empty.
Legend suggestLegend(const TiledMap& map, const Kind& kind, const Legend& known = {});

// By its property "kind". It may be null.
KindPtr kindNamedIn(const TiledMap& map, const Catalog& kinds);

struct RecalledLegend {
  Legend legend;
  // It is from a Parsmith that kept one for each tileset's name, in whatever project.
  bool unconfirmed = false;
};

// One is kept for each tileset. Without one, or if it is damaged, the legend has no kind.
RecalledLegend recallLegend(const std::string& folder, const TiledMap& map, const Catalog& kinds);
Result<void> rememberLegend(const std::string& folder, const TiledMap& map, const Legend& legend,
                            const Catalog& kinds);

// Of a remark that says why the map could be read in two ways. Such a board must get no verdict.
inline constexpr const char* kDoubtCode = "doubt";

// Fails if the legend lacks a tile that the map uses.
Result<BoardLine> boardOfMap(const TiledMap& map, const Legend& legend);

}  // namespace parsmith
