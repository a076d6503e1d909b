#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/kinds/heat/board.hpp"

// The rules of heat. All that is known at one moment is the set of hot cells: ground that would wake a
// node, melted ice, the stand-ins of thawed rivers and warm metal, and the core.
namespace parsmith::heat {

inline constexpr int kStrong = 3;

// Calls `cell(point)` for each cell between the two ends, and `corner(a, b)` for each exact corner.
template <class Cell, class Corner>
void traceLine(Point from, Point to, const Cell& cell, const Corner& corner) {
  const Point way{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
  const Point length{(to.x - from.x) * way.x, (to.y - from.y) * way.y};
  for (Point done; from != to;) {
    const int order = (1 + 2 * done.x) * length.y - (1 + 2 * done.y) * length.x;
    if (order == 0) corner(Point{from.x + way.x, from.y}, Point{from.x, from.y + way.y});
    const Point step{order <= 0 ? 1 : 0, order >= 0 ? 1 : 0};
    done = done + step;
    from = from + Point{step.x * way.x, step.y * way.y};
    if (from != to) cell(from);
  }
}

// A line of heat that no stone or metal blocks.
struct Beam {
  // The cell that it ends on, and that cell's stand-in.
  std::int16_t end = 0;
  std::int16_t target = 0;
  // From kStrong down to 1, before any ice.
  std::int8_t tier = 0;
  // How many cells of unmelted ice it can cross and still act on its target.
  std::int8_t spare = 0;
  std::uint8_t iceCount = 0;
  std::uint8_t gateCount = 0;
  // Where its ice and then its gates are kept.
  int first = 0;

  bool isSure() const { return gateCount == 0 && iceCount <= spare; }
  bool isPlain() const { return gateCount == 0 && iceCount == 0; }
};

// Moves the nodes that stand on hot cells from one list to the other.
void wakeOn(const CellSet& hot, Nodes& awake, Nodes& asleep);

// What every beam of some nodes can do.
class Optics {
 public:
  // The source is always among the nodes. With `toAnyCell`, beams that act on nothing are kept too.
  Optics(const Board& board, const Nodes& nodes, bool toAnyCell = false);

  struct Lamp {
    // What it heats whatever is frozen, and what it heats at best.
    CellSet sure;
    CellSet reach;
    // The ice and rivers that its other beams wait for.
    std::vector<int> awaited;
    // The ice, rivers and metal in its reach.
    std::vector<int> bodies;
    // In order of their ends.
    std::vector<Beam> beams;
    // Indices of the beams that are not sure, and of those that end on ice, river or metal, best first.
    std::vector<int> waiting;
    std::vector<int> onBodies;

    const Beam* beamTo(int cell) const;
  };

  const Board& board() const { return *board_; }
  const Lamp& lamp(Node node) const { return lamps_[lampOf_[node]]; }

  std::span<const int> iceOf(const Beam& beam) const {
    return std::span(cells_).subspan(beam.first, beam.iceCount);
  }
  // Pairs of rivers, of which one must be thawed. They differ only at a corner between two rivers.
  std::span<const int> gatesOf(const Beam& beam) const {
    return std::span(cells_).subspan(beam.first + beam.iceCount, std::size_t{2} * beam.gateCount);
  }
  // The tier that arrives, or 0.
  int tierOf(const Beam& beam, const CellSet& hot) const;
  bool acts(const Beam& beam, const CellSet& hot) const {
    return tierOf(beam, hot) >= beam.tier - beam.spare;
  }

  // Ice and the stand-ins of rivers; the stand-ins of metal.
  const CellSet& frozen() const { return frozen_; }
  const CellSet& metal() const { return metal_; }
  // For one of those, all that its being hot can help to heat.
  const CellSet& unlocks(int cell) const { return unlocks_[cell]; }

  bool reachesColdBody(Node node, const CellSet& hot) const;
  // Adds all that follows once the nodes of `awake` from `firstNew` on have woken.
  void ignite(CellSet& hot, std::span<const Node> awake, std::size_t firstNew) const;
  // Wakes all of `asleep` that heat gets to, and moves them to `awake`, whose heat is already in `hot`.
  void spread(CellSet& hot, Nodes& awake, Nodes& asleep) const;
  // All that these nodes heat, with the source.
  CellSet heatOf(Nodes nodes) const;

 private:
  std::optional<Beam> aim(Point from, Point offset, int range);
  void addLamp(Node node, bool toAnyCell);
  void index(Lamp& lamp);
  void shine(const Lamp& lamp, CellSet& hot) const;

  const Board* board_;
  std::vector<int> lampOf_;
  std::vector<Lamp> lamps_;
  std::vector<int> cells_;
  CellSet frozen_;
  CellSet metal_;
  std::vector<CellSet> unlocks_;
  // Scratch for `aim`.
  std::vector<int> gates_;
};

}  // namespace parsmith::heat
