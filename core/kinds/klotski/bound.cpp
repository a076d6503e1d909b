#include "core/kinds/klotski/bound.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/base/lists.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

constexpr int kUnreached = 255;

// One block's moves among a few others, which are all that is on the board.
template <class Cells>
class Mover {
 public:
  Mover(const Board<Cells>& board, const Family<Cells>& family, int gaps)
      : longest_(board.reach == Reach::Step ? 1 : gaps), turns_(board.reach == Reach::Path && gaps > 1) {
    const Cells open = family.fitting(~board.walls);
    places_.resize(static_cast<std::size_t>(board.width) * board.height);
    for (int place = 0; place < sizeOf(places_); ++place) {
      places_[place].cells = family.shape << place;
      const unsigned ways = family.waysFrom(place, open);
      for (unsigned way = 0; way < 4; ++way)
        places_[place].next[way] = (ways >> way & 1U) != 0 ? place + family.steps[way].stride : -1;
    }
  }

  const Cells& cellsAt(int place) const { return places_[place].cells; }

  void listStops(int from, const Cells& others, std::vector<int>& stops) const {
    stops.assign(1, from);
    Cells listed = onlyCell<Cells>(from);
    for (std::size_t next = 0; next < (turns_ ? stops.size() : 1); ++next) {
      for (unsigned way = 0; way < 4; ++way) {
        int place = places_[stops[next]].next[way];
        for (int steps = 0;
             steps < longest_ && place >= 0 && !hasCell(listed, place) && (cellsAt(place) & others) == 0;
             ++steps) {
          listed |= onlyCell<Cells>(stops.emplace_back(place));
          place = places_[place].next[way];
        }
      }
    }
  }

 private:
  struct Place {
    Cells cells;
    std::array<int, 4> next;
  };

  // A slide passes over gaps only, so it is no longer than there are gaps.
  int longest_;
  bool turns_;
  std::vector<Place> places_;
};

// Moves are reversible, so it spreads out from the goals. Nothing if the budget runs out.
template <class Cells>
std::optional<std::vector<std::uint8_t>> movesHome(const std::vector<Mover<Cells>>& movers,
                                                   const std::vector<int>& goals, int cells, Budget& budget) {
  std::vector<int> weights(movers.size());
  int size = 1;
  std::vector<int> queue{0};
  for (std::size_t block = movers.size(); block-- > 0; size *= cells)
    queue[0] += goals[block] * (weights[block] = size);
  std::vector<std::uint8_t> moves(size, kUnreached);
  moves[queue[0]] = 0;
  std::vector<int> places(movers.size());
  std::vector<int> stops;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    if (next % 512 == 511 && !budget.allows()) return std::nullopt;
    const int index = queue[next];
    Cells all = 0;
    for (std::size_t block = 0; block < movers.size(); ++block)
      all |= movers[block].cellsAt(places[block] = index / weights[block] % cells);
    for (std::size_t block = 0; block < movers.size(); ++block) {
      movers[block].listStops(places[block], all ^ movers[block].cellsAt(places[block]), stops);
      for (const int stop : stops) {
        const int there = index + (stop - places[block]) * weights[block];
        if (moves[there] != kUnreached) continue;
        // A way that is too long for a byte is told as shorter, which a bound may do.
        moves[there] = static_cast<std::uint8_t>(std::min(moves[index] + 1, kUnreached - 1));
        queue.push_back(there);
      }
    }
  }
  return moves;
}

// Blocks whose goals are close get in each other's way the most.
template <class Cells>
std::vector<std::size_t> takeGroup(const Board<Cells>& board, const std::vector<Family<Cells>>& families,
                                   std::vector<std::size_t>& left, std::size_t size) {
  std::vector<std::size_t> group;
  const auto distance = [&](std::size_t family) {
    int total = 0;
    for (const std::size_t member : group) {
      const Point apart = board.pointOf(families[family].goal) - board.pointOf(families[member].goal);
      total += std::abs(apart.x) + std::abs(apart.y);
    }
    return std::pair(total, families[family].goal);
  };
  while (group.size() < size && !left.empty()) {
    group.push_back(std::ranges::min(left, {}, distance));
    std::erase(left, group.back());
  }
  return group;
}

}  // namespace

template <class Cells>
Bound<Cells>::Bound(const Board<Cells>& board, const std::vector<Family<Cells>>& families, BoundSize size,
                    Budget& budget)
    : cells_(static_cast<std::size_t>(board.width) * board.height) {
  Cells goals = 0;
  int gaps = static_cast<int>(cells_) - cellCount(board.walls);
  for (std::size_t body = 0; body < board.bodies.size(); ++body) {
    goals |= board.goalOf(body);
    gaps -= cellCount(board.bodies[body].cells);
  }
  std::vector<std::size_t> left;
  for (std::size_t index = 0; index < families.size(); ++index) {
    if (families[index].goal >= 0) {
      left.push_back(index);
    } else {
      inTheWay_.emplace_back(index, families[index].places & ~families[index].fitting(~goals));
      most_ += cellCount(families[index].startPlaces);
    }
  }
  most_ = std::min(most_, cellCount(goals));

  // An entry is more work where a block has many places to go.
  const std::size_t mostEntries = (size == BoundSize::Small ? 20'000 : 3'300'000) /
                                  (left.size() > 15 || gaps > 2 ? 8 : 3) / (kIsWide<Cells> ? 8 : 1);
  std::size_t groupSize = 1;
  for (std::size_t entries = cells_ * cells_; entries <= mostEntries; entries *= cells_) ++groupSize;
  while (!left.empty()) {
    Group group{takeGroup(board, families, left, groupSize)};
    std::vector<Mover<Cells>> movers;
    std::vector<int> homes;
    for (const std::size_t family : group.families) {
      movers.emplace_back(board, families[family], gaps);
      homes.push_back(families[family].goal);
    }
    auto moves = movesHome(movers, homes, static_cast<int>(cells_), budget);
    if (!moves) return;
    group.moves = std::move(*moves);
    most_ += std::ranges::max(group.moves, {}, [](int entry) { return entry % kUnreached; });
    groups_.push_back(std::move(group));
  }
}

template <class Cells>
int Bound<Cells>::movesFor(const PlacesOf<Cells>& places) const {
  int total = 0;
  for (const Group& group : groups_) {
    std::size_t index = 0;
    for (const std::size_t family : group.families) index = index * cells_ + firstCell(places[family + 1]);
    if (group.moves[index] == kUnreached) return LowerBound::kDead;
    total += group.moves[index];
  }
  for (const auto& [family, onGoals] : inTheWay_) {
    for (Cells rest = places[family + 1] & onGoals; rest != 0; rest = withoutFirst(rest)) ++total;
  }
  return total;
}

template <class Cells>
std::size_t Bound<Cells>::bytes() const {
  std::size_t bytes = 0;
  for (const Group& group : groups_) bytes += group.moves.size();
  return bytes;
}

template class Bound<SmallCells>;
template class Bound<WideCells>;

}  // namespace parsmith::klotski
