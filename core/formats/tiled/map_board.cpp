#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/read_as.hpp"
#include "core/formats/tiled/legend.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"

namespace parsmith {
namespace {

// Lays a map's layers on a level, from the bottom up.
class MapPainter {
 public:
  MapPainter(const TiledMap& map, const Legend& legend)
      : map_(&map), kind_(legend.kind), meanings_(meaningsOf(*kind_)) {
    for (const Gid gid : map.usedTiles())
      meaningOfTile_[gid] =
          std::ranges::find(meanings_, legend.meaningOf(map.nameOfTile(gid)), &Meaning::id) -
          meanings_.begin();
    meaningOfTile_[0] = 0;
  }

  Reading paint() {
    Grid typed = Grid::blank(map_->area.width, map_->area.height);
    forEachTile([&](Point cell, Gid gid) {
      if (meaningOf(gid).typed != kEmpty)
        put(typed, cell, kind_->notation()->turned(meaningOf(gid).typed, turningOf(gid)));
    });
    // The kind's own reading of a grid supplies whatever else a level of it needs.
    reading_ = kind_->notation()->readGrid(typed);
    forEachTile([&](Point cell, Gid gid) { paintTileAt(cell, gid); });
    for (const auto& layer : map_->layers) paintBlocks(layer);
    if (const LayerSpec* blocks = kind_->schema().layerOf(LayerRole::Blocks)) findWayOut(*blocks);
    for (const auto& [field, cells] : places_) {
      reading_.level.setPlace(field, Area::around(cells).corner());
      std::erase_if(reading_.assumptions,
                    [&key = field](const Assumption& assumed) { return assumed.field == key; });
    }
    reading_.fault = clash_;
    return std::move(reading_);
  }

  bool anyLarge = false;
  // A large one that could stand for one cell or for several.
  std::string unclearTile;
  // The sides that the hero could be meant to leave by, if there is a doubt.
  Names unclearExits;

 private:
  // A gap in a frame of walls shows the exit, as it does in a typed board.
  void findWayOut(const LayerSpec& blocks) {
    const Notation& notation = *kind_->notation();
    const Grid grid = reading_.level.layer(blocks.key);
    Grid walled = grid;
    for (const LayerSpec& layer : kind_->schema().layers) {
      for (const Point cell : map_->area.cells()) {
        if (layer.wall != kEmpty && reading_.level.layer(layer.key).at(cell) == layer.wall)
          walled.set(cell, U'#');
      }
    }
    Marks marks{.wall = kEmpty, .hasGoal = !places_.empty()};
    if (const auto hero = grid.cellsOf(blocks.leads.front()); !hero.empty()) marks.hero = hero.front();
    for (const Setting& setting : map_->settings) {
      if (setting.key == "exit") marks.exit = directionNamed(sideIn(setting.value));
      marks.hasGoal = marks.hasGoal || setting.key == "goal";
    }
    const Reading framed = notation.readMarked(walled, marks);
    marks.exit = framed.exit;
    Reading plain = notation.readMarked(grid, marks);
    reading_.level.fields = std::move(plain.level.fields);
    reading_.exit = plain.exit;
    std::erase_if(plain.assumptions, [](const Assumption& assumed) { return assumed.field.empty(); });
    reading_.assumptions = std::move(plain.assumptions);
    if (!marks.hero || marks.exit || marks.hasGoal) return;
    for (const Marks& other : notation.plausibleMarks(walled, marks)) {
      if (other.exit) unclearExits.emplace_back(nameOf(*other.exit));
    }
  }

  const Meaning& meaningOf(Gid gid) const { return meanings_.at(meaningOfTile_.at(unflipped(gid))); }
  int indexOf(Point cell) const { return cell.y * map_->area.width + cell.x; }

  template <class Visit>
  void forEachTile(const Visit& visit) {
    for (const auto& layer : map_->layers) {
      for (const Point cell : map_->area.cells()) {
        for (const Point covered : cellsUnder(cell, layer[indexOf(cell)]))
          visit(covered, layer[indexOf(cell)]);
      }
    }
  }

  bool isLarge(Gid gid) const {
    return meaningOf(gid).id != kEmptyMeaning && map_->largeTiles != "one-cell" &&
           map_->footprintOf(gid) != Area{0, 0, 1, 1};
  }

  // A block is as large as its picture. Anything else may be only drawn tall, as walls often are.
  std::vector<Point> cellsUnder(Point cell, Gid gid) {
    if (!isLarge(gid)) return {cell};
    const Area area = map_->footprintOf(gid).movedBy(cell);
    const bool inside = map_->area.contains(area.corner()) && map_->area.contains(area.lastCell());
    if (!inside || (!drawsBlock(gid) && map_->largeTiles != "cover")) unclearTile = map_->nameOfTile(gid);
    anyLarge = true;
    return inside ? area.cells() : std::vector{cell};
  }

  void put(Grid& grid, Point cell, Symbol symbol) {
    if (grid.at(cell) != kEmpty && grid.at(cell) != symbol && clash_.empty())
      clash_ = fmt::format("Two layers of the map put different things at {}.", placeName(cell));
    grid.set(cell, symbol);
  }

  void paintTileAt(Point cell, Gid gid) {
    const Brush* brush = meaningOf(gid).brush;
    if (brush == nullptr) return;
    if (brush->gesture == Gesture::PlacePoint) places_[brush->target].push_back(cell);
    if (brush->gesture == Gesture::PaintCells)
      put(reading_.level.editLayer(brush->target), cell,
          kind_->notation()->turned(brush->symbol, turningOf(gid)));
  }

  bool drawsBlock(Gid gid) const {
    const Meaning& meaning = meaningOf(gid);
    return meaning.brush != nullptr ? meaning.brush->gesture == Gesture::DrawBlock
                                    : meaning.typed == kEmpty && meaning.id != kEmptyMeaning;
  }

  // Whether the first tile holds on to the second, which lies that way from it.
  bool joins(Gid gid, Direction way, Gid other) const {
    const Meaning& meaning = meaningOf(gid);
    if (meaning.id == kJoinLeftMeaning) return way == turningOf(gid)[static_cast<int>(Direction::Left)];
    if (meaning.id == kJoinUpMeaning) return way == turningOf(gid)[static_cast<int>(Direction::Up)];
    if (meaning.brush == nullptr) return false;
    return meaning.brush->symbol == kEmpty ? unflipped(gid) == unflipped(other)
                                           : meaningOf(other).id == meaning.id;
  }

  std::vector<Point> blockFrom(Point start, const std::vector<Gid>& layer, std::vector<bool>& taken) const {
    std::vector<Point> cells{start};
    taken[indexOf(start)] = true;
    for (std::size_t next = 0; next < cells.size(); ++next) {
      for (const Direction way : kDirections) {
        const Point beside = cells[next] + stepOf(way);
        if (!map_->area.contains(beside) || taken[indexOf(beside)]) continue;
        const Gid own = layer[indexOf(cells[next])];
        const Gid other = layer[indexOf(beside)];
        if (!drawsBlock(other) || isLarge(own) || isLarge(other) ||
            !(joins(own, way, other) || joins(other, turnedRight(way, 2), own)))
          continue;
        taken[indexOf(beside)] = true;
        cells.push_back(beside);
      }
    }
    return cells;
  }

  void paintBlocks(const std::vector<Gid>& layer) {
    const LayerSpec* spec = kind_->schema().layerOf(LayerRole::Blocks);
    std::vector<bool> taken(layer.size());
    for (const Point start : map_->area.cells()) {
      if (spec == nullptr || taken[indexOf(start)] || !drawsBlock(layer[indexOf(start)])) continue;
      const std::vector<Point> cells = blockFrom(start, layer, taken);
      Symbol label = kEmpty;
      for (const Point cell : cells) {
        const Brush* brush = meaningOf(layer[indexOf(cell)]).brush;
        if (brush != nullptr && brush->symbol != kEmpty) label = brush->symbol;
      }
      // With too many blocks the labels repeat, which validation reports.
      if (label == kEmpty) label = spec->symbols[labelled_++ % spec->symbols.size()];
      for (const Point cell : cells) {
        for (const Point covered : cellsUnder(cell, layer[indexOf(cell)]))
          put(reading_.level.editLayer(spec->key), covered, label);
      }
    }
  }

  const TiledMap* map_;
  KindPtr kind_;
  std::vector<Meaning> meanings_;
  std::map<Gid, std::size_t> meaningOfTile_;
  std::map<std::string, std::vector<Point>> places_;
  std::size_t labelled_ = 0;
  std::string clash_;
  Reading reading_;
};

Problem doubtOfMap(const std::string& about, const std::string& remedy) {
  return {kDoubtCode, Severity::Error,
          fmt::format("It is not clear {}, so the map is not graded. {}", about, remedy)};
}

BoardLine paintedBoard(const TiledMap& map, const Legend& legend) {
  MapPainter painter(map, legend);
  Reading reading = painter.paint();
  const bool clashes = !reading.fault.empty();
  BoardLine board = boardOf(std::move(reading), {}, map.settings);
  if (painter.unclearExits.size() > 1) {
    board.remarks.insert(board.remarks.begin(),
                         doubtOfMap("on which side the exit is",
                                    fmt::format(R"(Say {} with --exit, or with a property "exit".)",
                                                listed(painter.unclearExits, "or"))));
  }
  if (!painter.unclearTile.empty() || (painter.anyLarge && clashes && map.largeTiles.empty())) {
    board.remarks.insert(
        board.remarks.begin(),
        doubtOfMap(fmt::format("which cells {} stands for, since it is drawn larger than one",
                               painter.unclearTile.empty() ? "each tile" : "the tile " + painter.unclearTile),
                   R"(Give the map a property "large-tiles", with the value "cover" or "one cell".)"));
  } else if (painter.anyLarge) {
    board.remarks.push_back({"assumed", Severity::Note,
                             "A tile that is larger than a cell is read as every cell that it covers."});
  }
  return board;
}

TiledMap cutTo(TiledMap map, Area area) {
  for (auto& layer : map.layers) {
    std::vector<Gid> part;
    for (const Point cell : area.cells())
      part.push_back(map.area.contains(cell) ? layer[cell.y * map.area.width + cell.x] : 0);
    layer = std::move(part);
  }
  map.area = {0, 0, area.width, area.height};
  return map;
}

// Its board may end where its tiles do, or have the size that the map was made with.
BoardLine boardOfInfiniteMap(const TiledMap& map, Area painted, const Legend& legend) {
  constexpr Point kAnyRoom{kLargestReadableSide, kLargestReadableSide};
  const Point size{painted.width, painted.height};
  const Point whole{map.area.width, map.area.height};
  const auto within = [&](Area area) {
    BoardLine board = paintedBoard(cutTo(map, area), legend);
    board.remarks.push_back(
        {"assumed", Severity::Note,
         fmt::format("The map is infinite, and its board is read as {} by {}.", area.width, area.height)});
    return board;
  };
  if (map.boardSize == whole) return within(map.area);
  if (const Point given = map.boardSize.value_or(Point());
      given.x >= size.x && given.y >= size.y && std::max(given.x, given.y) <= kLargestReadableSide)
    return within({painted.x, painted.y, given.x, given.y});
  const bool floored = std::ranges::all_of(painted.cells(), [&](Point cell) {
    return std::ranges::any_of(map.layers,
                               [&](const auto& layer) { return layer[cell.y * whole.x + cell.x] != 0; });
  });
  const Point usual = legend.kind->notation()->usualSize(size, kAnyRoom);
  const bool endsWithTiles = floored || usual == size || usual == kAnyRoom;
  const bool isWhole = !floored && size != whole && !anyError(faultsOf(within(map.area)));
  BoardLine board = within(isWhole && !endsWithTiles ? map.area : painted);
  if (isWhole == endsWithTiles) {
    board.remarks.insert(
        board.remarks.begin(),
        doubtOfMap(
            "where the board of this infinite map ends",
            fmt::format(
                R"(Paint floor tiles up to its edges, or give its size with --board-size or a property "board-size", such as {}x{}.)",
                endsWithTiles ? size.x : usual.x, endsWithTiles ? size.y : usual.y)));
  }
  return board;
}

}  // namespace

Result<BoardLine> boardOfMap(const TiledMap& map, const Legend& legend) {
  Names missing = legend.missingFrom(map);
  if (legend.kind == nullptr || !missing.empty()) {
    constexpr std::size_t kListed = 12;
    if (missing.empty()) return fail({"The map has no tiles on it."});
    if (missing.size() > kListed) {
      missing[kListed] = fmt::format("{} more", missing.size() - kListed);
      missing.resize(kListed + 1);
    }
    return fail(
        {fmt::format("No legend says what is meant by {} {}. Open the map in the editor once, or give one, "
                     "such as: --kind gridlock --legend {}=wall,…",
                     missing.size() == 1 ? "the tile" : "the tiles", listed(missing), missing.front())});
  }
  BoardLine board = map.painted ? boardOfInfiniteMap(map, *map.painted, legend) : paintedBoard(map, legend);
  if (const Point size{map.area.width, map.area.height};
      !map.painted && map.boardSize.value_or(size) != size) {
    board.remarks.insert(
        board.remarks.begin(),
        doubtOfMap(
            "how large the board is",
            fmt::format("The map is {}, but its size is given as {}. In Tiled, choose Map > Resize Map.",
                        sizeText(size), sizeText(map.boardSize.value_or(size)))));
  }
  append(board.remarks, map.remarks);
  if (!map.leftOut.empty()) {
    board.remarks.push_back(
        {"left-out", Severity::Warning,
         fmt::format("Hidden layers and layers of objects are left out: {}.", listed(map.leftOut))});
  }
  return board;
}

}  // namespace parsmith
