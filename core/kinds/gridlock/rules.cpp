#include "core/kinds/gridlock/rules.hpp"

#include <fmt/core.h>

#include <array>

#include "core/base/text.hpp"
#include "core/kinds/schema_checks.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/search/breadth_first.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

constexpr unsigned kBodiesPerWord = 20;
constexpr unsigned kLockShift = 3 * kBodiesPerWord;
constexpr std::size_t kMostBodies = 32;

// Every place that one body can have on an empty board.
struct Lane {
  Lane(const Board& board, const Body& body, std::string_view off) : frozen(body.uses(off)) {
    const Point step = stepOf(body.lengthwise);
    while (board.moved(body.cells, step * -(start + 1)) != 0) ++start;
    for (int place = 0; place < kLargestSide; ++place) {
      cells[place] = board.moved(body.cells, step * (place - start));
      keys[place] = static_cast<std::uint8_t>(board.keysUnder(cells[place]));
      if (cells[place] != 0) last = place;
    }
  }

  std::array<Cells, kLargestSide> cells{};
  std::array<std::uint8_t, kLargestSide> keys{};
  int start = 0;
  int last = 0;
  bool frozen;
};

// The cells that no move may newly cover.
Cells barredBy(const Board& board, std::string_view off) {
  if (off == kIceMechanic) return board.ice;
  return off == kLockMechanic ? board.lockCells() : 0;
}

// A state holds three bits a body, its place in its lane, and a bit for each open lock.
template <std::size_t Words>
class Rules {
 public:
  using State = PackedState<Words>;
  struct Move {
    std::size_t body;
    int from;
    int to;
  };

  Rules(const Board& board, std::string_view off)
      : goal_(board.goal),
        plates_(board.plates),
        ice_(board.ice),
        locks_(board.lockCells()),
        barred_(barredBy(board, off)) {
    for (Locks opened = 0; opened < solid_.size(); ++opened)
      solid_[opened] = board.walls | board.lockCells(~opened);
    start_.words[0] = std::uint64_t{board.opened} << kLockShift;
    for (const Body& body : board.bodies) {
      const Lane lane(board, body, off);
      togglePlace(start_, lanes_.size(), lane.start);
      lanes_.push_back(lane);
    }
  }

  State start() const { return start_; }

  bool isWon(const State& state) const {
    return lanes_[0].cells[placeOf(state, 0)] == goal_ && (plates_ & ~covered(state)) == 0;
  }

  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    const Cells taken = covered(state) | solid_[state.words[0] >> kLockShift];
    for (std::size_t body = 0; body < lanes_.size(); ++body) {
      if (lanes_[body].frozen) continue;
      slide<-1>(state, body, taken, emit);
      slide<1>(state, body, taken, emit);
    }
  }

  MoveCode codeOf(const Move& move) const {
    const Lane& lane = lanes_[move.body];
    return moveCode(firstCell(lane.cells[move.from]), firstCell(lane.cells[move.to]));
  }

  Facts factsOf(const Move& move) const {
    const Lane& lane = lanes_[move.body];
    Cells entered = 0;
    for (int place = std::min(move.from, move.to); place <= std::max(move.from, move.to); ++place) {
      entered |= lane.cells[place] & ~lane.cells[move.from];
    }
    Facts facts;
    facts[movedFact(move.body, move.to > move.from)] = true;
    facts[kIceFact] = (entered & ice_) != 0;
    facts[kLockFact] = (entered & locks_) != 0;
    return facts;
  }

  Facts startFacts() const { return {}; }
  Facts signatureFacts() const { return ~Facts(); }

 private:
  static std::size_t wordOf(std::size_t body) { return Words == 1 ? 0 : body / kBodiesPerWord; }
  static std::size_t shiftOf(std::size_t body) { return 3 * (body - wordOf(body) * kBodiesPerWord); }
  static int placeOf(const State& state, std::size_t body) {
    return static_cast<int>(state.words[wordOf(body)] >> shiftOf(body) & 7U);
  }
  static void togglePlace(State& state, std::size_t body, int bits) {
    state.words[wordOf(body)] ^= static_cast<std::uint64_t>(bits) << shiftOf(body);
  }

  Cells covered(const State& state) const {
    Cells cells = 0;
    for (std::size_t body = 0; body < lanes_.size(); ++body)
      cells |= lanes_[body].cells[placeOf(state, body)];
    return cells;
  }

  template <int Step, class Emit>
  void slide(const State& state, std::size_t body, Cells taken, const Emit& emit) const {
    const Lane& lane = lanes_[body];
    const int from = placeOf(state, body);
    const int end = Step > 0 ? lane.last : 0;
    const Cells others = taken ^ lane.cells[from];
    const Cells stops = others | (barred_ & ~lane.cells[from]);
    std::uint64_t keys = 0;
    for (int to = from; to != end && (lane.cells[to + Step] & stops) == 0;) {
      to += Step;
      keys |= lane.keys[to];
      const bool slipsOn = (lane.cells[to] & ice_) != 0 && to != end && (lane.cells[to + Step] & others) == 0;
      if (slipsOn) continue;
      State next = state;
      togglePlace(next, body, from ^ to);
      next.words[0] |= keys << kLockShift;
      emit(next, Move{body, from, to});
    }
  }

  std::vector<Lane> lanes_;
  // Walls and closed locks, for each set of open ones.
  std::array<Cells, 1U << kLockCount> solid_{};
  State start_{};
  Cells goal_;
  Cells plates_;
  Cells ice_;
  Cells locks_;
  Cells barred_;
};

// All that a body could cover if only `solid` were in its way.
Cells reachOf(const Lane& lane, Cells solid) {
  Cells reach = lane.cells[lane.start];
  if (lane.frozen) return reach;
  solid &= ~reach;
  for (int place = lane.start - 1; place >= 0 && (lane.cells[place] & solid) == 0; --place)
    reach |= lane.cells[place];
  for (int place = lane.start + 1; place <= lane.last && (lane.cells[place] & solid) == 0; ++place)
    reach |= lane.cells[place];
  return reach;
}

// A block that slides along the hero's own lane can be pushed ahead of it, but never passed.
std::string findBlockAhead(const Board& board) {
  const Body& hero = board.bodies.front();
  if (hero.labels.size() > 1) return {};
  const Area home = Area::around(board.pointsOf(hero.cells | board.goal));
  for (const Body& body : board.bodies) {
    if (&body == &hero || body.lengthwise != hero.lengthwise ||
        (body.cells & board.cellsOf(home.cells())) == 0)
      continue;
    return fmt::format("{} lies in the hero's lane and slides the same way, so it can never get out of it.",
                       capitalised(blockName(body.labels.front())));
  }
  return {};
}

}  // namespace

std::unique_ptr<MoveSearch> makeSearch(const Board& board, std::string_view off) {
  static_assert(kMostBodies <= std::size_t{2} * kBodiesPerWord);
  if (board.bodies.size() <= kBodiesPerWord)
    return std::make_unique<BreadthFirst<Rules<1>>>(Rules<1>(board, off));
  return std::make_unique<BreadthFirst<Rules<2>>>(Rules<2>(board, off));
}

std::string findObstacle(const Board& board, std::string_view off) {
  if (board.goal == 0) return "A block chained to the hero reaches the side first.";
  Cells solid = board.barriers();
  for (const Body& body : board.bodies) {
    if (body.uses(off)) solid |= body.cells;
  }
  Cells coverable = 0;
  for (const Body& body : board.bodies) {
    const Cells reach = reachOf(Lane(board, body, off), solid);
    if (&body == &board.bodies.front() && (board.goal & ~reach) != 0)
      return "Something that never moves stands between the hero and the exit.";
    coverable |= reach;
  }
  if (const Cells bare = board.plates & ~coverable; bare != 0) {
    return fmt::format("No block can reach the plate at {}.", placeName(board.pointOf(firstCell(bare))));
  }
  return findBlockAhead(board);
}

}  // namespace parsmith::gridlock
