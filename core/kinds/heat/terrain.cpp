#include "core/kinds/heat/terrain.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/lists.hpp"
#include "core/kinds/heat/board.hpp"

namespace parsmith::heat {
namespace {

Area grown(Area area, int by) {
  return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

// The cells of these tiles, in groups that are joined by sides, or by corners too.
std::vector<Tract> tractsOf(Grid tiles, std::u32string_view members, bool cornersToo) {
  const Area bounds{0, 0, tiles.width(), tiles.height()};
  const auto offsets = Area{-1, -1, 3, 3}.cells();
  std::vector<Tract> tracts;
  const auto claim = [&](Point cell, Tract& tract) {
    if (!bounds.contains(cell) || !contains(members, tiles.at(cell))) return;
    tiles.set(cell, U' ');
    tract.push_back(cell);
  };
  for (const Point seed : bounds.cells()) {
    Tract tract;
    claim(seed, tract);
    for (std::size_t next = 0; next < tract.size(); ++next) {
      for (const Point offset : offsets) {
        if (cornersToo || offset.x == 0 || offset.y == 0) claim(tract[next] + offset, tract);
      }
    }
    if (!tract.empty()) tracts.push_back(std::move(tract));
  }
  return tracts;
}

void raiseWall(Terrain& terrain, Tract wall) {
  terrain.paint(wall, kStone);
  terrain.walls.push_back(std::move(wall));
}

// Returns its inside.
Area raiseKeep(Terrain& terrain, Area room, Rng& rng) {
  const int width = rng.between(5, room.width - 3);
  const int height = rng.between(5, room.height - 3);
  const Point corner = rng.cellIn({room.x + 1, room.y + 1, room.width - width - 1, room.height - height - 1});
  const Area keep{corner.x, corner.y, width, height};
  Tract wall = keep.cells();
  std::erase_if(wall, [inside = grown(keep, -1)](Point cell) { return inside.contains(cell); });
  raiseWall(terrain, std::move(wall));
  return grown(keep, -1);
}

// Returns the two parts.
std::array<Area, 2> raisePartition(Terrain& terrain, Area room, Rng& rng) {
  const bool upright = room.height < 5 || (room.width >= 5 && room.width + rng.between(-2, 2) > room.height);
  const int length = upright ? room.width : room.height;
  const int margin = std::max(2, length / 3);
  const int before = rng.between(margin, length - 1 - margin);
  const Point across = upright ? Point{1, 0} : Point{0, 1};
  const Point first = room.corner() + across * before;
  const Point last = room.lastCell() - across * (length - 1 - before);
  raiseWall(terrain, Area::between(first, last).cells());
  return {Area::between(room.corner(), last - across), Area::between(first + across, room.lastCell())};
}

// From top to bottom, with its left edge between those columns.
Tract windingWall(int least, int most, int height, int thickness, Rng& rng) {
  Tract wall;
  int x = rng.between(least, most);
  int drift = rng.oneIn(2) ? 1 : -1;
  for (int y = 0, straight = rng.between(1, 3); y < height; ++y) {
    const int before = x;
    if (--straight < 0 && y < height - 1) {
      if (x + drift < least || x + drift > most || rng.oneIn(5)) drift = -drift;
      x = std::clamp(x + drift, least, most);
      straight = rng.between(1, 3);
    }
    append(wall, Area::between({std::min(before, x), y}, {std::max(before, x) + thickness - 1, y}).cells());
  }
  return wall;
}

}  // namespace

void Terrain::paint(const Tract& cells, Symbol tile) {
  for (const Point cell : cells) tiles.set(cell, tile);
}

Terrain divideIntoRooms(Point size, int walls, Rng& rng) {
  Terrain terrain{Grid::blank(size.x, size.y)};
  std::vector<Area> rooms{terrain.bounds()};
  while (sizeOf(terrain.walls) < walls && !rooms.empty()) {
    const auto largest =
        std::ranges::max_element(rooms, {}, [](Area room) { return room.width * room.height; });
    const Area room = *largest;
    rooms.erase(largest);
    // Nothing more can be built round a keep, so one comes late.
    if (std::min(room.width, room.height) >= 8 && walls - sizeOf(terrain.walls) <= 3 && rng.oneIn(2)) {
      rooms.push_back(raiseKeep(terrain, room, rng));
    } else if (std::max(room.width, room.height) >= 5) {
      for (const Area part : raisePartition(terrain, room, rng)) rooms.push_back(part);
    }
  }
  return terrain;
}

Terrain divideByRidges(Point size, int walls, bool someThick, Rng& rng) {
  Terrain terrain{Grid::blank(size.x, size.y)};
  const int length = std::max(size.x, size.y);
  walls = std::min(walls, (length - 2) / 3);
  for (int ridge = 1; ridge <= walls; ++ridge) {
    const int spacing = (length + 1) / (walls + 1);
    const int thickness = someThick && spacing > 4 && rng.oneIn(2) ? 2 : 1;
    const int sway = std::clamp(spacing - 2 - thickness, 0, 4);
    const int least = ridge * (length + 1) / (walls + 1) - 1 - (sway + thickness - 1) / 2;
    Tract wall = windingWall(least, least + sway, std::min(size.x, size.y), thickness, rng);
    if (size.y > size.x) {
      for (Point& cell : wall) std::swap(cell.x, cell.y);
    }
    raiseWall(terrain, std::move(wall));
  }
  return terrain;
}

std::vector<Tract> roomsOf(const Terrain& terrain) { return tractsOf(terrain.tiles, U".", false); }

int countBoulders(const Grid& tiles) {
  const Area inland = grown({0, 0, tiles.width(), tiles.height()}, -1);
  const auto isInlandStone = [&](Point cell) { return inland.contains(cell) && tiles.at(cell) == kStone; };
  return static_cast<int>(std::ranges::count_if(tractsOf(tiles, U"#gmir", true), [&](const Tract& tract) {
    return tract.size() <= 4 && std::ranges::all_of(tract, isInlandStone);
  }));
}

bool addBoulder(Terrain& terrain, Rng& rng) {
  constexpr std::array<Point, 6> kSizes{{{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}}};
  for (const Point size : {rng.pick(kSizes), kSizes.front()}) {
    std::vector<Area> places;
    for (const Point cell : terrain.bounds().cells()) {
      const Area place{cell.x, cell.y, size.x, size.y};
      if (std::ranges::all_of(grown(place, 1).cells(), [&](Point near) { return terrain.isGround(near); }))
        places.push_back(place);
    }
    if (places.empty()) continue;
    terrain.paint(rng.pick(places).cells(), kStone);
    return true;
  }
  return false;
}

}  // namespace parsmith::heat
