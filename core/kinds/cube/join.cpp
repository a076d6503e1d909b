#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/cube/helpers.hpp"

namespace parsmith::cube {
namespace {

// Each loose end is either met, which changes the tile that it points at, or cut, which changes its own.
class Joiner {
 public:
  Joiner(const Surface& surface, const Pattern& pattern, const Flags& locked, std::vector<Edge> ends)
      : surface_(&surface),
        locked_(&locked),
        ends_(std::move(ends)),
        pattern_(pattern),
        best_(pattern),
        touches_(pattern.size()) {
    // Cutting them all is always legal.
    Flags cut(pattern.size());
    for (const Edge end : ends_) {
      setEdge(surface, best_, end, false);
      bestCost_ += cut[end.tile] ? 0 : costOf(end.tile);
      cut[end.tile] = true;
    }
    ++bestCost_;  // So that meeting wins a tie.
  }

  Pattern run() {
    choose(0, 0);
    return best_;
  }

 private:
  int costOf(int tile) const { return (*locked_)[tile] ? 1000 : 1; }

  // Arms that are still to be decided may yet be cut.
  int firmArms(int tile, std::size_t next) const {
    return std::popcount(pattern_[tile]) -
           static_cast<int>(std::ranges::count(ends_.begin() + next, ends_.end(), tile, &Edge::tile));
  }

  void choose(std::size_t next, int cost) {
    if (cost >= bestCost_ || ++steps_ > 200'000) return;
    if (next == ends_.size()) {
      best_ = pattern_;
      bestCost_ = cost;
      return;
    }
    const Edge end = ends_[next];
    const Edge facing = surface_->across(end);
    // A tile that has changed already changes again for nothing, so that is tried first.
    const bool cutFirst = touches_[end.tile] > 0 && touches_[facing.tile] == 0;
    for (const Edge changed : {cutFirst ? end : facing, cutFirst ? facing : end}) {
      pattern_[changed.tile] ^= bitOf(changed.side);
      const int added = touches_[changed.tile]++ == 0 ? costOf(changed.tile) : 0;
      if (firmArms(end.tile, next + 1) <= 2 && firmArms(facing.tile, next + 1) <= 2)
        choose(next + 1, cost + added);
      --touches_[changed.tile];
      pattern_[changed.tile] ^= bitOf(changed.side);
    }
  }

  const Surface* surface_;
  const Flags* locked_;
  std::vector<Edge> ends_;
  Pattern pattern_;
  Pattern best_;
  std::vector<int> touches_;
  int bestCost_ = 0;
  int steps_ = 0;
};

// Takes out of `ends` the first, and all that are tied to it through shared tiles.
std::vector<Edge> takeKnot(const Surface& surface, std::vector<Edge>& ends) {
  std::vector<Edge> knot;
  std::vector<int> tiles{ends.front().tile};
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    std::erase_if(ends, [&](Edge end) {
      const int other = surface.across(end).tile;
      if (end.tile != tiles[i] && other != tiles[i]) return false;
      knot.push_back(end);
      addOnce(tiles, end.tile == tiles[i] ? other : end.tile);
      return true;
    });
  }
  return knot;
}

}  // namespace

Pattern joinLooseEnds(const Surface& surface, Pattern pattern, const Flags& locked) {
  for (std::uint8_t& arms : pattern) {
    while (!isLegalTile(arms)) arms &= arms - 1;
  }
  for (auto ends = looseEnds(surface, pattern); !ends.empty();)
    pattern = Joiner(surface, pattern, locked, takeKnot(surface, ends)).run();
  return pattern;
}

}  // namespace parsmith::cube
