#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/formats/source.hpp"
#include "core/kind/kind.hpp"
#include "editor/tools/photo.hpp"

namespace parsmith::editor {

// A map that waits to be told what its tiles mean.
class LegendQuestion {
 public:
  LegendQuestion(std::string path, TiledMap map, Legend known, Catalog kinds);

  const Catalog& kinds() const { return kinds_; }
  const std::string& path() const { return path_; }
  const TiledMap& map() const { return map_; }
  const std::vector<Gid>& tiles() const { return tiles_; }
  const Legend& legend() const { return legend_; }
  // As the legend now stands.
  const BoardLine& board() const { return board_; }
  // From its tileset's art. Null if that cannot be found.
  std::shared_ptr<const Photo> pictureOf(Gid tile) const;

  void chooseKind(const Kind& kind);
  void assign(const std::string& tile, const std::string& meaning);

 private:
  Catalog kinds_;
  std::string path_;
  TiledMap map_;
  std::vector<Gid> tiles_;
  Legend known_;
  Legend legend_;
  BoardLine board_;
  std::map<Gid, std::shared_ptr<const Photo>> pictures_;
};

}  // namespace parsmith::editor
