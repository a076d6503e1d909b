#include "core/kinds/heat/passages.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/heat/board.hpp"

namespace parsmith::heat {
namespace {

// A straight way through a wall. Each is listed from both sides.
struct Doorway {
  // The ground on either side, and its room.
  Point before;
  Point after;
  int from = 0;
  int to = 0;

  Point step() const { return stepOf(directionOf(after - before)); }
  Point sideways() const { return {step().y, step().x}; }
  Tract cells() const { return Area::between(before + step(), after - step()).cells(); }
};

class WallBuilder {
 public:
  WallBuilder(Terrain& terrain, int radius, Rng& rng)
      : terrain_(&terrain),
        radius_(radius),
        rng_(&rng),
        rooms_(roomsOf(terrain)),
        roomAt_(terrain.bounds().cells().size(), -1) {
    for (int room = 0; room < sizeOf(rooms_); ++room) {
      for (const Point cell : rooms_[room]) roomAt_[cell.y * terrain.tiles.width() + cell.x] = room;
    }
    for (const Point cell : terrain.bounds().cells()) {
      for (const Direction way : kDirections) findDoorway(cell, stepOf(way));
    }
    rng.shuffle(doorways_);
  }

  std::optional<std::array<RouteEnd, 2>> cut(const std::vector<Passage>& passages) {
    std::vector<int> joined = chainOfRooms(sizeOf(passages) + 1);
    if (joined.empty()) return std::nullopt;
    std::array<RouteEnd, 2> ends{{{rooms_[joined.front()]}, {rooms_[joined.back()]}}};
    for (std::size_t i = 0; i < passages.size(); ++i) {
      const auto door = std::ranges::find_if(doorways_, [&](const Doorway& doorway) {
        return doorway.from == joined[i] && doorway.to == joined[i + 1] && open(doorway, passages[i]);
      });
      if (door == doorways_.end()) return std::nullopt;
      if (i == 0) ends[0].door = door->before;
      ends[1].door = door->after;
    }
    for (std::size_t before = 0; before != joined.size();) {
      before = joined.size();
      for (const Doorway& doorway : doorways_) {
        if (contains(joined, doorway.from) && !contains(joined, doorway.to) && open(doorway, Passage::Gap))
          joined.push_back(doorway.to);
      }
    }
    return ends;
  }

 private:
  // As it was before any cutting, or -1.
  int roomAt(Point cell) const {
    return terrain_->bounds().contains(cell) ? roomAt_[cell.y * terrain_->tiles.width() + cell.x] : -1;
  }

  void findDoorway(Point before, Point step) {
    if (roomAt(before) < 0 || roomAt(before + step) >= 0) return;
    const Point after = before + step * (roomAt(before + step * 2) >= 0 ? 2 : 3);
    // Two cells are the thickest that heat can cross at the usual radius.
    const bool tooThick = after == before + step * 3 && radius_ < kUsualRadius;
    if (roomAt(after) >= 0 && roomAt(after) != roomAt(before) && !tooThick)
      doorways_.push_back({before, after, roomAt(before), roomAt(after)});
  }

  // Empty if a few random walks find none so long.
  std::vector<int> chainOfRooms(int length) {
    for (int walk = 0; walk < 4 * sizeOf(rooms_); ++walk) {
      std::vector<int> chain{rng_->below(sizeOf(rooms_))};
      while (sizeOf(chain) < length) {
        std::vector<int> onward;
        for (const Doorway& doorway : doorways_) {
          if (doorway.from == chain.back() && !contains(chain, doorway.to)) addOnce(onward, doorway.to);
        }
        if (onward.empty()) break;
        chain.push_back(rng_->pick(onward));
      }
      if (sizeOf(chain) == length) return chain;
    }
    return {};
  }

  bool isUncut(const Doorway& doorway) const {
    return terrain_->isGround(doorway.before) && terrain_->isGround(doorway.after) &&
           std::ranges::all_of(doorway.cells(),
                               [&](Point cell) { return terrain_->tiles.at(cell) == kStone; });
  }

  bool open(const Doorway& doorway, Passage passage) {
    if (!isUncut(doorway)) return false;
    switch (passage) {
      case Passage::Gap: widen(doorway, kEmpty, rng_->between(1, 2)); return true;
      case Passage::Window: widen(doorway, kGlass, rng_->between(1, 3)); return true;
      case Passage::Plug: widen(doorway, kIce, rng_->between(2, 4)); return true;
      case Passage::Wire:
        terrain_->paint(doorway.cells(), kMetal);
        layWire(doorway.before, doorway.step() * -1);
        layWire(doorway.after, doorway.step());
        return true;
      case Passage::River: return fillWithRiver(doorway);
      case Passage::Tunnel: return bore(doorway, kGlass);
      case Passage::Channel: return bore(doorway, kRiver);
    }
    return false;
  }

  // Opens the doorway, and those beside it that join the same rooms.
  void widen(Doorway doorway, Symbol tile, int width) {
    const Point along = doorway.sideways() * (rng_->oneIn(2) ? 1 : -1);
    for (; width > 0 && roomAt(doorway.before) == doorway.from && roomAt(doorway.after) == doorway.to &&
           isUncut(doorway);
         --width) {
      terrain_->paint(doorway.cells(), tile);
      doorway.before = doorway.before + along;
      doorway.after = doorway.after + along;
    }
  }

  // Into the room and round a corner, keeping clear of all else.
  void layWire(Point first, Point step) {
    Point tip = first - step;
    for (const int length : {rng_->between(0, 3), rng_->between(0, radius_)}) {
      for (int laid = 0; laid < length; ++laid) {
        const Point next = tip + step;
        const Point side{step.y, step.x};
        const auto around = Area::between(next - side, next + step + side).cells();
        if (!std::ranges::all_of(around, [&](Point cell) { return terrain_->isGround(cell); })) break;
        terrain_->tiles.set(tip = next, kMetal);
      }
      step = Point{step.y, step.x} * (rng_->oneIn(2) ? 1 : -1);
    }
  }

  bool fillWithRiver(const Doorway& doorway) {
    const auto wall = std::ranges::find_if(terrain_->walls, [&](const Tract& cells) {
      return containsAll(cells, doorway.cells()) &&
             std::ranges::all_of(cells, [&](Point cell) { return terrain_->tiles.at(cell) == kStone; });
    });
    if (wall != terrain_->walls.end()) terrain_->paint(*wall, kRiver);
    return wall != terrain_->walls.end();
  }

  bool bore(const Doorway& doorway, Symbol lining) {
    const Point step = doorway.step();
    const int length = radius_ + rng_->below(2);
    const Point first = doorway.before + step * (1 - rng_->below(length - sizeOf(doorway.cells()) + 1));
    const Point last = first + step * (length - 1);
    const auto isMouth = [&](Point cell, int room) {
      return roomAt(cell) == room && terrain_->isGround(cell);
    };
    if (!isMouth(first - step, doorway.from) || !isMouth(last + step, doorway.to)) return false;
    Tract casing = Area::between(first - doorway.sideways(), last + doorway.sideways()).cells();
    std::erase_if(casing, [&](Point cell) { return !terrain_->bounds().contains(cell); });
    const auto isUntouched = [&](Point cell) {
      return terrain_->tiles.at(cell) == (roomAt(cell) < 0 ? kStone : kEmpty);
    };
    if (!std::ranges::all_of(casing, isUntouched)) return false;
    terrain_->paint(casing, kStone);
    terrain_->paint(Area::between(first, last).cells(), lining);
    return true;
  }

  Terrain* terrain_;
  int radius_;
  Rng* rng_;
  std::vector<Tract> rooms_;
  std::vector<int> roomAt_;
  std::vector<Doorway> doorways_;
};

}  // namespace

std::optional<std::array<RouteEnd, 2>> cutRoute(Terrain& terrain, const std::vector<Passage>& passages,
                                                int radius, Rng& rng) {
  return WallBuilder(terrain, radius, rng).cut(passages);
}

}  // namespace parsmith::heat
