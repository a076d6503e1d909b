#include "core/kinds/klotski/rules.hpp"

#include <algorithm>
#include <array>

#include "core/search/breadth_first.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

constexpr int kMostCells = kLargestSide * kLargestSide;
constexpr std::size_t kMostPlanes = 6;

// Blocks that are interchangeable. A place is the cell that a block's first cell is on.
struct Family {
  Family(const Board& board, std::size_t firstBody, std::string_view off)
      : body(firstBody),
        unique(firstBody == 0 || board.bodies[body].named || board.bodies[body].uses(off)),
        frozen(board.bodies[body].uses(off)) {
    const Cells cells = board.bodies[body].cells;
    shape = cells >> firstCell(cells);
    const Area box = Area::around(board.pointsOf(cells));
    const Area all{0, 0, board.width, board.height};
    for (int place = 0; place < board.width * board.height; ++place) {
      const Area there = box.movedBy(board.pointOf(place) - board.pointOf(firstCell(cells)));
      if (!all.contains(there.corner()) || !all.contains(there.lastCell())) continue;
      places |= Cells{1} << place;
      for (const Direction direction : kDirections) {
        const Area next = there.movedBy(stepOf(direction));
        if (!all.contains(next.corner()) || !all.contains(next.lastCell())) continue;
        canStep[static_cast<std::size_t>(direction)] |= Cells{1} << place;
      }
    }
  }

  bool takes(const Family& other) const {
    return !unique && !other.unique && shape == other.shape && places == other.places;
  }

  std::size_t body;
  bool unique;
  bool frozen;
  Cells shape = 0;
  Cells places = 0;
  // For each direction, the places from which a step stays on the board.
  std::array<Cells, 4> canStep{};
  Cells startPlaces = 0;
};

std::vector<Family> familiesOf(const Board& board, std::string_view off) {
  std::vector<Family> families;
  for (std::size_t body = 0; body < board.bodies.size(); ++body) {
    const Family own(board, body, off);
    auto family = std::ranges::find_if(families, [&](const Family& other) { return other.takes(own); });
    if (family == families.end()) family = families.insert(family, own);
    family->startPlaces |= Cells{1} << firstCell(board.bodies[body].cells);
  }
  return families;
}

// For each direction, how a step changes a place.
using Strides = std::array<int, 4>;
Strides stridesOf(const Board& board) { return {-board.width, 1, board.width, -1}; }

// Calls `reach(place)` for every place that one move can take a block to.
template <class Reached>
void forEachStop(const Family& family, int from, Cells obstacles, const Strides& strides, Reach metric,
                 const Reached& reach) {
  std::array<std::uint8_t, kMostCells>
      todo;  // NOLINT(cppcoreguidelines-pro-type-member-init): hot, and filled before use.
  std::size_t waiting = 0;
  Cells visited = Cells{1} << from;
  for (int origin = from;; origin = todo[--waiting]) {
    for (std::size_t way = 0; way < strides.size(); ++way) {
      for (int at = origin; (family.canStep[way] >> at & 1U) != 0;) {
        at += strides[way];
        if ((family.shape << at & obstacles) != 0 || (visited >> at & 1U) != 0) break;
        visited |= Cells{1} << at;
        reach(at);
        if (metric == Reach::Path) todo[waiting++] = static_cast<std::uint8_t>(at);
        if (metric != Reach::Slide) break;
      }
    }
    if (waiting == 0) return;
  }
}

// A state gives each place the number of the family that stands on it, or 0, so that it does not
// tell interchangeable blocks apart. Each bit of those numbers is kept as one plane of the board.
template <std::size_t Words>
class Rules {
 public:
  using State = PackedState<Words>;
  struct Move {
    std::size_t family;
    int from;
    int to;
  };

  Rules(const Board& board, std::vector<Family> families)
      : families_(std::move(families)),
        codes_(families_.size()),
        planeCount_(std::bit_width(families_.size())),
        strides_(stridesOf(board)),
        metric_(board.reach),
        walls_(board.walls),
        plates_(board.plates),
        goal_(firstCell(board.goal)),
        heroStart_(firstCell(board.bodies.front().cells)) {
    const std::size_t cellCount = static_cast<std::size_t>(board.width) * board.height;
    allCells_ = ~Cells{0} >> (kMostCells - cellCount);
    for (std::size_t plane = 0; plane < planeCount_; ++plane) {
      planes_[plane] = {plane / (kMostCells / cellCount), plane % (kMostCells / cellCount) * cellCount};
      const auto [word, shift] = planes_[plane];
      placeMask_.words[word] |= Cells{1} << shift;
      for (std::size_t family = 0; family < families_.size(); ++family) {
        if (((family + 1) >> plane & 1U) == 0) continue;
        codes_[family].words[word] |= Cells{1} << shift;
        start_.words[word] |= families_[family].startPlaces << shift;
      }
    }
  }

  State start() const { return start_; }

  bool isWon(const State& state) const {
    for (std::size_t i = 0; i < Words; ++i) {
      if ((state.words[i] >> goal_ & placeMask_.words[i]) != codes_[0].words[i]) return false;
    }
    Places places;
    return plates_ == 0 || (plates_ & ~unpack(state, places)) == 0;
  }

  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    Places places;
    const Cells taken = unpack(state, places) | walls_;
    // Only a block beside a gap can move. Bits that wrap round an edge just let a few more through.
    const Cells gaps = allCells_ & ~taken;
    const Cells besideGaps = gaps << 1U | gaps >> 1U | gaps << strides_[2] | gaps >> strides_[2];
    for (std::size_t index = 0; index < families_.size(); ++index) {
      const Family& family = families_[index];
      for (Cells rest = family.frozen ? 0 : places[index]; rest != 0; rest &= rest - 1) {
        const int from = firstCell(rest);
        if ((family.shape << from & besideGaps) == 0) continue;
        const State lifted = state ^ codeAt(index, from);
        forEachStop(family, from, taken ^ family.shape << from, strides_, metric_,
                    [&](int to) { emit(lifted ^ codeAt(index, to), Move{index, from, to}); });
      }
    }
  }

  MoveCode codeOf(const Move& move) const { return moveCode(move.from, move.to); }

  Facts factsOf(const Move& move) const {
    Facts facts;
    facts[move.to] = move.family == 0;
    facts[movedFact(families_[move.family].body)] = families_[move.family].unique;
    return facts;
  }

  Facts startFacts() const { return Facts().set(heroStart_); }
  Facts signatureFacts() const { return {~Cells{0}}; }

 private:
  using Places = std::array<Cells, kMostBlocks>;
  struct Plane {
    std::size_t word;
    std::size_t shift;
  };

  State codeAt(std::size_t family, int place) const {
    State code = codes_[family];
    for (std::uint64_t& word : code.words) word <<= place;
    return code;
  }

  // Finds each family's places, and returns the cells that blocks cover.
  Cells unpack(const State& state, Places& places) const {
    Cells covered = 0;
    for (std::size_t family = 0; family < families_.size(); ++family) {
      Cells found = allCells_;
      for (std::size_t plane = 0; plane < planeCount_; ++plane) {
        const Cells bits = state.words[Words == 1 ? 0 : planes_[plane].word] >> planes_[plane].shift;
        found &= ((family + 1) >> plane & 1U) != 0 ? bits : ~bits;
      }
      places[family] = found;
      // Blocks never overlap, so this product is the shape stamped at every place.
      covered |= found * families_[family].shape;
    }
    return covered;
  }

  std::vector<Family> families_;
  // Each family's number, spread over the planes at place 0.
  std::vector<State> codes_;
  std::array<Plane, kMostPlanes> planes_{};
  std::size_t planeCount_;
  State placeMask_{};
  State start_{};
  Strides strides_;
  Reach metric_;
  Cells allCells_ = 0;
  Cells walls_;
  Cells plates_;
  int goal_;
  int heroStart_;
};

template <std::size_t Words>
std::unique_ptr<MoveSearch> searchIn(const Board& board, std::vector<Family> families) {
  return std::make_unique<BreadthFirst<Rules<Words>>>(Rules<Words>(board, std::move(families)));
}

}  // namespace

std::unique_ptr<MoveSearch> makeSearch(const Board& board, std::string_view off) {
  auto families = familiesOf(board, off);
  const std::size_t planesPerWord = kMostCells / (board.width * board.height);
  const std::size_t words = (std::bit_width(families.size()) + planesPerWord - 1) / planesPerWord;
  if (words == 1) return searchIn<1>(board, std::move(families));
  if (words == 2) return searchIn<2>(board, std::move(families));
  if (words == 3) return searchIn<3>(board, std::move(families));
  return searchIn<kMostPlanes>(board, std::move(families));
}

std::string findObstacle(const Board& board, std::string_view off) {
  Cells solid = board.walls;
  Cells covered = 0;
  for (const Body& body : board.bodies) {
    covered |= body.cells;
    if (body.uses(off) && &body != &board.bodies.front()) solid |= body.cells;
  }
  if (std::popcount(board.plates) > std::popcount(covered))
    return "There are more plates than the blocks can cover.";
  const int start = firstCell(board.bodies.front().cells);
  bool arrives = start == firstCell(board.goal);
  forEachStop(Family(board, 0, off), start, solid, stridesOf(board), Reach::Path,
              [&](int place) { arrives = arrives || place == firstCell(board.goal); });
  return arrives ? "" : "Walls keep the hero from the goal, even with every other block gone.";
}

}  // namespace parsmith::klotski
