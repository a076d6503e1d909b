#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/kinds/klotski/bound.hpp"
#include "core/kinds/klotski/encodings.hpp"
#include "core/kinds/klotski/families.hpp"
#include "core/kinds/klotski/guide.hpp"
#include "core/kinds/klotski/rest_book.hpp"
#include "core/kinds/klotski/rules.hpp"

namespace parsmith::klotski {

// What a search needs to know of the move that reached a position, to skip some of those from it.
template <class Place>
struct LastMove {
  std::uint8_t family = 0;
  Place from = 0;
  Place to = 0;
  // Of each of its steps, or 0 if it may have gone round a corner.
  std::int8_t stride = 0;
  // The ways in which the same block could only get where it could before.
  std::uint8_t staleWays = 0;
  // In folded rules: the state is the mirror image of the position.
  bool mirrored = false;
};

template <class Encoding>
class FoldedShuffling;

// The rules of klotski.
template <class Encoding>
class Shuffling {
  using Cells = Encoding::Cells;
  using Places = Encoding::Places;
  using Place = sliding::CellNumber<Cells>;
  static constexpr bool kIsWide = sliding::kIsWide<Cells>;

 public:
  using State = Encoding::State;
  using Move = BlockMove;
  using Hint = LastMove<Place>;
  static constexpr std::size_t kMostMoves =
      kIsWide ? sliding::kMostBlocks * sliding::kMostCells<Cells> : 2000;

  Shuffling(const sliding::Board<Cells>& board, std::vector<Family<Cells>> families)
      : board_(board),
        families_(std::move(families)),
        encoding_(families_, static_cast<std::size_t>(board.width) * board.height),
        floor_(board.cellsIn({0, 0, board.width, board.height}) & ~board.walls),
        goal_(sliding::firstCell(board.goal)),
        rests_(restingBits()) {
    Places places{};
    for (std::size_t number = 0; const Family<Cells>& family : families_)
      places[++number] = family.startPlaces;
    start_ = encoding_.pack(places);
  }

  State start() const { return start_; }

  bool isWon(const State& state) const {
    if (!encoding_.hasHeroAt(state, goal_)) return false;
    Places places;
    encoding_.unpack(state, places);
    for (std::size_t index = 1; index < families_.size(); ++index) {
      if (families_[index].goal >= 0 && !sliding::hasCell(places[index + 1], families_[index].goal))
        return false;
    }
    return (board_.plates & ~covered(places)) == 0;
  }

  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    expandFresh(state, {}, [&](const State& next, const Hint&, const Move& move) { emit(next, move); });
  }

  template <class Emit>
  void expandFresh(const State& state, const Hint& last, const Emit& emit) const {
    Places places;
    encoding_.unpack(state, places);
    forEachMove(places, last,
                [&](const Move& move, const Hint& hint) { emit(encoding_.moved(state, move), hint, move); });
  }

  std::optional<FoldedShuffling<Encoding>> folded() const
    requires(!kIsWide)
  {
    auto mirror = findMirror(board_, families_);
    return mirror ? std::optional(FoldedShuffling(*this, std::move(*mirror))) : std::nullopt;
  }

  MoveCode codeOf(const Move& move) const { return sliding::moveCode(move.from, move.to); }

  auto guide() const {
    return [this, guide = Guide<Cells>(board_, families_)](const State& state) {
      Places places;
      encoding_.unpack(state, places);
      return guide.estimate(places, floor_ & ~covered(places));
    };
  }

  LowerBound bound(BoundSize size, Budget& budget) const {
    Bound<Cells> bound(board_, families_, size, budget);
    const bool hasManyGoals =
        std::ranges::count(families_, -1, &Family<Cells>::goal) + 1 < std::ssize(families_);
    LowerBound result{.most = bound.most(), .weight = hasManyGoals ? 16 : 0, .bytes = bound.bytes()};
    result.movesFrom = LowerBound::over<State>([this, bound = std::move(bound)](const State& state) {
      Places places;
      encoding_.unpack(state, places);
      return bound.movesFor(places);
    });
    return result;
  }

  bool isReversible() const { return families_[0].barredPlace < 0; }

  std::optional<State> goal() const {
    Places places;
    for (std::size_t number = 0; const Family<Cells>& family : families_) {
      if (family.goal < 0) return std::nullopt;
      places[++number] = sliding::onlyCell<Cells>(family.goal);
    }
    const State state = encoding_.pack(places);
    return isReversible() && isWon(state) ? std::optional(state) : std::nullopt;
  }

  Facts factsOf(const Move& move) const {
    Facts facts;
    if (move.family == 0) noteRest(move.to, facts);
    if (const std::size_t body = families_[move.family].body; board_.bodies[body].named)
      facts[movedFact(body)] = true;
    return facts;
  }

  Facts startFacts() const {
    Facts facts;
    noteRest(sliding::firstCell(families_[0].startPlaces), facts);
    return facts;
  }
  Facts signatureFacts() const { return rests_.bits(); }
  std::uint64_t idOfFact(std::size_t bit) const { return kIsWide ? rests_.placeOf(bit) : bit; }
  void forgetFacts() const { rests_ = RestBook(restingBits()); }
  bool hasLostFacts() const { return rests_.hasLostAny(); }

 private:
  friend class FoldedShuffling<Encoding>;
  static constexpr unsigned kEveryWay = 15;
  static constexpr std::size_t kCells = sliding::kMostCells<Cells>;

  Facts restingBits() const {
    Facts bits = ~Facts();
    for (std::size_t body = 0; body < board_.bodies.size(); ++body)
      bits[movedFact(body)] = !board_.bodies[body].named;
    return bits;
  }

  void noteRest(int place, Facts& facts) const {
    if constexpr (kIsWide) {
      rests_.note(place, facts);
    } else {
      facts.set(place);
    }
  }

  Cells covered(const Places& places) const {
    Cells cells = 0;

    for (std::size_t number = 0; const Family<Cells>& family : families_)
      cells |= sliding::stamped(family.shape, places[++number]);
    return cells;
  }

  // Every cell, if its way is not known.
  Cells sweptBy(const Hint& move) const {
    if (move.stride == 0) return ~Cells{0};
    const Cells shape = families_[move.family].shape;
    Cells swept = shape << move.from | shape << move.to;
    for (int place = move.from + move.stride; place != move.to; place += move.stride) swept |= shape << place;
    return swept;
  }

  // Calls `visit(move, hint)`. The blocks that can move are found a family at a time, from the gaps.
  template <class Visit>
  void forEachMove(const Places& places, const Hint& last, const Visit& visit) const {
    const Cells gaps = floor_ & ~covered(places);
    const Cells lastSwept = sweptBy(last);
    const Cells resting = last.staleWays == kEveryWay ? sliding::onlyCell<Cells>(last.to) : 0;
    for (std::size_t index = 0; index < families_.size(); ++index) {
      const Family<Cells>& family = families_[index];
      const Cells at = family.frozen ? 0 : places[index + 1] & ~resting;
      const auto ableTo = [&](std::size_t way) { return Family<Cells>::ableTo(family.steps[way], at, gaps); };
      const std::array<Cells, 4> able{ableTo(0), ableTo(1), ableTo(2), ableTo(3)};
      for (Cells rest = able[0] | able[1] | able[2] | able[3]; rest != 0;
           rest = sliding::withoutFirst(rest)) {
        const int from = sliding::firstCell(rest);
        const auto way = [&](unsigned i) {
          return static_cast<unsigned>(sliding::hasCell(able[i], from)) << i;
        };
        const unsigned ways = (way(0) | way(1) | way(2) | way(3)) & ~(from == last.to ? last.staleWays : 0U);
        // A block that comes earlier in this order, and keeps off the last move's cells, has moved first.
        const bool earlier = kCells * index + from < kCells * last.family + last.from;
        const Cells needed = earlier ? lastSwept : ~Cells{0};
        forEachStop(family, from, ways, gaps, [&](int to, Cells swept, int stride, unsigned staleWays) {
          if ((swept & needed) == 0 || to == family.barredPlace) return;
          const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
          visit(Move{index, from, to}, Hint{byte(index), static_cast<Place>(from), static_cast<Place>(to),
                                            static_cast<std::int8_t>(stride), byte(staleWays)});
        });
      }
    }
  }

  // Calls `stop(place, swept, stride, staleWays)` for every place that one move, which sets out in one of
  // `ways`, can take a block to.
  template <class Stop>
  void forEachStop(const Family<Cells>& family, int from, unsigned ways, Cells gaps, const Stop& stop) const {
    const Cells home = family.shape << from;
    const auto open = [&] { return family.fitting(gaps | home) ^ sliding::onlyCell<Cells>(from); };
    if (board_.reach == sliding::Reach::Path) {
      family.forEachReached(from, ways, open(), [&](int via, int to, Cells swept) {
        stop(to, swept, via == from ? to - from : 0, kEveryWay);
      });
      return;
    }
    const bool slides = board_.reach == sliding::Reach::Slide;
    const Cells further = slides ? open() : 0;
    for (; ways != 0; ways &= ways - 1) {
      const unsigned way = std::countr_zero(ways);
      const auto& step = family.steps[way];
      const unsigned staleWays = 1U << (way ^ 2U) | (slides ? 1U << way : 0);
      const Cells goesOn = step.from & sliding::cellsBefore(further, step.stride);
      Cells swept = home;
      int to = from;
      do {
        to += step.stride;
        swept |= family.shape << to;
        stop(to, swept, step.stride, staleWays);
      } while (sliding::hasCell(goesOn, to));
    }
  }

  sliding::Board<Cells> board_;
  std::vector<Family<Cells>> families_;
  Encoding encoding_;
  State start_{};
  Cells floor_;
  int goal_;
  mutable RestBook rests_;
};

// The same rules, with one state for a position and its mirror image, which are as far from a win. Moves are
// made in whichever of the two was reached first, so the solution is the same as without.
template <class Encoding>
class FoldedShuffling {
 public:
  using State = Encoding::State;
  using Move = BlockMove;
  using Hint = LastMove<std::uint8_t>;
  using Places = Encoding::Places;

  FoldedShuffling(const Shuffling<Encoding>& rules, Mirror mirror)
      : rules_(&rules), mirror_(std::move(mirror)) {
    std::array<Places, 2> places;
    keepsGreater_ = reflect(start(), places) < start();
  }

  State start() const { return rules_->start(); }
  bool isWon(const State& state) const { return rules_->isWon(state); }
  State fold(const State& state) const {
    std::array<Places, 2> places;
    const State image = reflect(state, places);
    return (image < state) != keepsGreater_ ? image : state;
  }
  MoveCode codeOf(const Move& move) const { return rules_->codeOf(move); }

  template <class Emit>
  void expandFresh(const State& state, const Hint& last, const Emit& emit) const {
    std::array<Places, 2> places;
    const std::array<State, 2> both{state, reflect(state, places)};
    const std::size_t real = last.mirrored ? 1 : 0;
    const Encoding& encoding = rules_->encoding_;
    rules_->forEachMove(places[real], last, [&](const Move& move, Hint hint) {
      const auto& images = mirror_[move.family];
      const std::array<State, 2> next{
          encoding.moved(both[real], move),
          encoding.moved(both[1 - real], {move.family, images[move.from], images[move.to]})};
      hint.mirrored = (next[1] < next[0]) != keepsGreater_;
      emit(next[hint.mirrored ? 1 : 0], hint, move);
    });
  }

 private:
  // Unpacks the state and its mirror image, and returns that.
  State reflect(const State& state, std::array<Places, 2>& places) const {
    rules_->encoding_.unpack(state, places[0]);
    for (std::size_t family = 0; family < mirror_.size(); ++family) {
      sliding::SmallCells images = 0;
      for (sliding::SmallCells rest = places[0][family + 1]; rest != 0; rest = sliding::withoutFirst(rest))
        images |= sliding::SmallCells{1} << mirror_[family][sliding::firstCell(rest)];
      places[1][family + 1] = images;
    }
    return rules_->encoding_.pack(places[1]);
  }

  const Shuffling<Encoding>* rules_;
  Mirror mirror_;
  // Chosen so that the start stands for itself.
  bool keepsGreater_ = false;
};

}  // namespace parsmith::klotski
