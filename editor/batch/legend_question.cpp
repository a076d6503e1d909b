#include "editor/batch/legend_question.hpp"

#include <algorithm>
#include <utility>

#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {
namespace {

constexpr int kTilePictureSide = 96;

// The one for which most tiles' classes name something.
const Kind& likeliestKindOf(const TiledMap& map, const Catalog& kinds) {
  return *std::ranges::max(kinds.all(), {}, [&](const KindPtr& kind) -> std::ptrdiff_t {
    if (kind->notation() == nullptr) return -1;
    return std::ranges::count_if(suggestLegend(map, *kind).meanings,
                                 [](const auto& tile) { return tile.second != kEmptyMeaning; });
  });
}

std::string pathBeside(const std::string& file, const std::string& relative) {
  return pathFrom(folderOf(file), relative);
}

// A sheet is read once for all its tiles, and only one is held at a time.
class TileCutter {
 public:
  explicit TileCutter(std::string mapPath) : mapPath_(std::move(mapPath)) {}

  std::shared_ptr<const Photo> cut(const Tileset& tileset, Gid id) {
    const TileArt& art = tileset.art;
    const bool own = art.pictures.contains(id);
    const std::string home = tileset.file.empty() ? mapPath_ : pathBeside(mapPath_, tileset.file);
    const std::string path = pathBeside(home, own ? art.pictures.at(id) : art.sheet);
    if (std::exchange(heldPath_, path) != path) held_ = readPhoto(path);
    if (!held_) return nullptr;
    const Point size = held_->sizeInFile;
    const auto area = own ? Area{0, 0, size.x, size.y} : art.areaOnSheet(id, size);
    return area ? std::make_shared<const Photo>(cutOut(*held_, *area, kTilePictureSide)) : nullptr;
  }

 private:
  std::string mapPath_;
  std::string heldPath_;
  Result<Photo> held_;
};

}  // namespace

LegendQuestion::LegendQuestion(std::string path, TiledMap map, Legend known, Catalog kinds)
    : kinds_(std::move(kinds)),
      path_(std::move(path)),
      map_(std::move(map)),
      tiles_(map_.usedTiles()),
      known_(std::move(known)) {
  KindPtr said = kindNamedIn(map_, kinds_);
  if (!said) said = known_.kind;
  chooseKind(said != nullptr ? *said : likeliestKindOf(map_, kinds_));
  // Real art has far fewer, and a map of thousands must not hold up the window.
  constexpr std::size_t kMostPictures = 200;
  TileCutter cutter(path_);
  for (const Gid gid : tiles_) {
    const Tileset* tileset = map_.tilesetOf(gid);
    if (tileset != nullptr && pictures_.size() < kMostPictures)
      pictures_[gid] = cutter.cut(*tileset, gid - tileset->first);
  }
}

std::shared_ptr<const Photo> LegendQuestion::pictureOf(Gid tile) const {
  return pictures_.contains(tile) ? pictures_.at(tile) : nullptr;
}

void LegendQuestion::chooseKind(const Kind& kind) {
  if (legend_.kind.get() == &kind) return;
  legend_ = suggestLegend(map_, kind, known_);
  board_ = boardOfMap(map_, legend_).value();
}

void LegendQuestion::assign(const std::string& tile, const std::string& meaning) {
  legend_.meanings[tile] = meaning;
  board_ = boardOfMap(map_, legend_).value();
}

}  // namespace parsmith::editor
