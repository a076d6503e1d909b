#include <algorithm>
#include <queue>

#include "core/base/lists.hpp"
#include "core/kinds/cube/helpers.hpp"

namespace parsmith::cube {
namespace {

// Lays traces by pathfinding between two free tiles, then lengthens them until enough is covered.
class Weaver {
 public:
  Weaver(const Surface& surface, const Flags& kept, const Weave& wish, Rng& rng)
      : surface_(&surface),
        kept_(&kept),
        wish_(wish),
        rng_(&rng),
        pattern_(kept.size()),
        room_(static_cast<int>(std::ranges::count(kept, false)) * wish.coverage / 100) {}

  std::optional<Pattern> run(const Pattern& old) {
    if (!meetKeptTiles(old)) return std::nullopt;
    joinStubs();
    for (int left = wish_.traces; left > 0; --left) addTrace(std::max(2, room_ / (left + 1)));
    while (room_ > 0 && (lengthen() || bulge())) {
    }
    return pattern_;
  }

 private:
  bool isFree(int tile) const { return !(*kept_)[tile] && pattern_[tile] == 0; }
  bool isOpenEnd(int tile) const { return !(*kept_)[tile] && std::popcount(pattern_[tile]) == 1; }
  int beyond(Edge edge) const { return surface_->across(edge).tile; }

  std::vector<int> shuffledTiles() const {
    std::vector<int> tiles(pattern_.size());
    for (int tile = 0; tile < sizeOf(tiles); ++tile) tiles[tile] = tile;
    rng_->shuffle(tiles);
    return tiles;
  }

  void lay(Edge edge) {
    room_ -= (isFree(edge.tile) ? 1 : 0) + (isFree(beyond(edge)) ? 1 : 0);
    setEdge(*surface_, pattern_, edge, true);
  }

  bool meetKeptTiles(const Pattern& old) {
    for (int tile = 0; tile < sizeOf(old); ++tile) {
      for (const Direction side : kDirections) {
        if ((*kept_)[tile] && carries(old, {tile, side})) lay({tile, side});
      }
    }
    for (int tile = 0; tile < sizeOf(old); ++tile) {
      if (!isLegalTile(pattern_[tile]) || ((*kept_)[tile] && pattern_[tile] != old[tile])) return false;
    }
    return true;
  }

  // Going straight is the cheaper below half bendiness, and turning above it.
  int stepCost(bool bends) const {
    return 10 + rng_->below(12) + (bends ? 100 - wish_.bendiness : wish_.bendiness);
  }

  // The cheapest way over free tiles from `from` to a tile that `isGoal(tile, steps)` accepts.
  template <class IsGoal>
  std::vector<Edge> findWay(int from, const IsGoal& isGoal) const {
    struct Reached {
      int steps = -1;
      Edge by;
    };
    std::vector<Reached> reached(pattern_.size());
    using Candidate = std::tuple<int, int, Direction>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue;
    reached[from].steps = 0;
    for (const Direction side : kDirections) queue.emplace(rng_->below(10), from, side);
    while (!queue.empty()) {
      const auto [cost, origin, side] = queue.top();
      queue.pop();
      const Edge entry = surface_->across({origin, side});
      if (reached[entry.tile].steps >= 0) continue;
      reached[entry.tile] = {reached[origin].steps + 1, {origin, side}};
      if (isGoal(entry.tile, reached[entry.tile].steps)) {
        std::vector<Edge> way;
        for (int tile = entry.tile; tile != from; tile = reached[tile].by.tile)
          way.push_back(reached[tile].by);
        return way;
      }
      if (!isFree(entry.tile)) continue;
      for (const Direction next : kDirections)
        queue.emplace(cost + stepCost(next != turnedRight(entry.side, 2)), entry.tile, next);
    }
    return {};
  }

  // Where kept traces lead into the free tiles, they are carried on to one another.
  void joinStubs() {
    for (const int tile : shuffledTiles()) {
      if (!isOpenEnd(tile)) continue;
      for (const Edge edge : findWay(tile, [&](int other, int /*steps*/) { return isOpenEnd(other); }))
        lay(edge);
    }
  }

  void addTrace(int length) {
    for (const int tile : shuffledTiles()) {
      if (!isFree(tile)) continue;
      for (int steps = std::min(length - 1, 2 * surface_->size()); steps > 0; steps /= 2) {
        const auto way = findWay(tile, [&](int other, int taken) { return isFree(other) && taken >= steps; });
        for (const Edge edge : way) lay(edge);
        if (!way.empty()) return;
      }
    }
  }

  // One step more at the end of some trace.
  bool lengthen() {
    for (const int tile : shuffledTiles()) {
      if (!isOpenEnd(tile)) continue;
      const Direction ahead = turnedRight(kDirections[std::countr_zero(pattern_[tile])], 2);
      const int aside = rng_->oneIn(2) ? 1 : -1;
      const bool bends = rng_->below(100) < wish_.bendiness;
      for (const int turn : bends ? std::array{aside, -aside, 0} : std::array{0, aside, -aside}) {
        const Edge edge{tile, turnedRight(ahead, turn)};
        if (!isFree(beyond(edge))) continue;
        lay(edge);
        return true;
      }
    }
    return false;
  }

  // One step of some trace becomes a detour over two free tiles.
  bool bulge() {
    for (const int tile : shuffledTiles()) {
      for (const Direction side : kDirections) {
        if (carries(pattern_, {tile, side}) && !(*kept_)[tile] && !(*kept_)[beyond({tile, side})] &&
            bulgeAt({tile, side}))
          return true;
      }
    }
    return false;
  }

  bool bulgeAt(Edge step) {
    return std::ranges::any_of(std::array{1, -1}, [&](int turn) {
      const Edge out{step.tile, turnedRight(step.side, turn)};
      const Edge along{beyond(out), turnedRight(surface_->across(out).side, turn)};
      const Edge back{beyond(along), turnedRight(surface_->across(along).side, turn)};
      if (!isFree(along.tile) || !isFree(back.tile) || beyond(back) != beyond(step)) return false;
      for (const Edge edge : {out, along, back}) lay(edge);
      setEdge(*surface_, pattern_, step, false);
      return true;
    });
  }

  const Surface* surface_;
  const Flags* kept_;
  Weave wish_;
  Rng* rng_;
  Pattern pattern_;
  // How many more tiles to cover.
  int room_;
};

}  // namespace

std::optional<Pattern> weave(const Surface& surface, const Pattern& pattern, const Flags& kept,
                             const Weave& wish, Rng& rng) {
  return Weaver(surface, kept, wish, rng).run(pattern);
}

}  // namespace parsmith::cube
