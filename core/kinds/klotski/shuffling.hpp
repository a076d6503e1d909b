#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/kinds/klotski/encodings.hpp"
#include "core/kinds/klotski/families.hpp"
#include "core/kinds/klotski/guide.hpp"
#include "core/kinds/klotski/rules.hpp"

namespace parsmith::klotski {

// What a search needs to know of the move that reached a position, to skip some of those from it.
struct LastMove {
  std::uint8_t family = 0;
  std::uint8_t from = 0;
  std::uint8_t to = 0;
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
  using Cells = sliding::Cells;

 public:
  using State = Encoding::State;
  using Move = BlockMove;
  using Hint = LastMove;

  Shuffling(const sliding::Board& board, std::vector<Family> families)
      : board_(board),
        families_(std::move(families)),
        encoding_(families_.size(), static_cast<std::size_t>(board.width) * board.height),
        floor_(board.cellsIn({0, 0, board.width, board.height}) & ~board.walls),
        goal_(sliding::firstCell(board.goal)) {
    Places places{};
    for (std::size_t number = 0; const Family& family : families_) places[++number] = family.startPlaces;
    start_ = encoding_.pack(places);
  }

  State start() const { return start_; }

  bool isWon(const State& state) const {
    if (!encoding_.hasHeroAt(state, goal_)) return false;
    Places places;
    encoding_.unpack(state, places);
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

  std::optional<FoldedShuffling<Encoding>> folded() const {
    auto mirror = findMirror(board_, families_);
    return mirror ? std::optional(FoldedShuffling(*this, std::move(*mirror))) : std::nullopt;
  }

  MoveCode codeOf(const Move& move) const { return sliding::moveCode(move.from, move.to); }

  auto guide() const {
    return [this, guide = Guide(board_, families_.front())](const State& state) {
      Places places;
      encoding_.unpack(state, places);
      return guide.estimate(sliding::firstCell(places[1]), floor_ & ~covered(places));
    };
  }

  Facts factsOf(const Move& move) const {
    Facts facts;
    facts[move.to] = move.family == 0;
    facts[movedFact(families_[move.family].body)] = families_[move.family].unique;
    return facts;
  }

  Facts startFacts() const { return Facts().set(sliding::firstCell(families_[0].startPlaces)); }
  Facts signatureFacts() const { return {~Cells{0}}; }

 private:
  friend class FoldedShuffling<Encoding>;
  static constexpr unsigned kEveryWay = 15;

  Cells covered(const Places& places) const {
    Cells cells = 0;
    // Blocks never overlap, so this product is the shape stamped at every place.
    for (std::size_t number = 0; const Family& family : families_) cells |= places[++number] * family.shape;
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
    const Cells resting = last.staleWays == kEveryWay ? Cells{1} << last.to : 0;
    for (std::size_t index = 0; index < families_.size(); ++index) {
      const Family& family = families_[index];
      const Cells at = family.frozen ? 0 : places[index + 1] & ~resting;
      const auto ableTo = [&](std::size_t way) { return Family::ableTo(family.steps[way], at, gaps); };
      const std::array<Cells, 4> able{ableTo(0), ableTo(1), ableTo(2), ableTo(3)};
      for (Cells rest = able[0] | able[1] | able[2] | able[3]; rest != 0; rest &= rest - 1) {
        const int from = sliding::firstCell(rest);
        const auto way = [&](unsigned i) { return static_cast<unsigned>(able[i] >> from & 1U) << i; };
        const unsigned ways = (way(0) | way(1) | way(2) | way(3)) & ~(from == last.to ? last.staleWays : 0U);
        // A block that comes earlier in this order, and keeps off the last move's cells, has moved first.
        const bool earlier =
            sliding::kMostCells * index + from < std::size_t{sliding::kMostCells} * last.family + last.from;
        const Cells needed = earlier ? lastSwept : ~Cells{0};
        forEachStop(family, from, ways, gaps, [&](int to, Cells swept, int stride, unsigned staleWays) {
          if ((swept & needed) == 0 || to == family.barredPlace) return;
          const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
          visit(Move{index, from, to},
                Hint{byte(index), byte(from), byte(to), static_cast<std::int8_t>(stride), byte(staleWays)});
        });
      }
    }
  }

  // Calls `stop(place, swept, stride, staleWays)` for every place that one move, which sets out in one of
  // `ways`, can take a block to.
  template <class Stop>
  void forEachStop(const Family& family, int from, unsigned ways, Cells gaps, const Stop& stop) const {
    const Cells home = family.shape << from;
    const auto open = [&] { return family.fitting(gaps | home) ^ Cells { 1 } << from; };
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
      const Family::Step& step = family.steps[way];
      const unsigned staleWays = 1U << (way ^ 2U) | (slides ? 1U << way : 0);
      const Cells goesOn = step.from & std::rotr(further, step.stride);
      Cells swept = home;
      int to = from;
      do {
        to += step.stride;
        swept |= family.shape << to;
        stop(to, swept, step.stride, staleWays);
      } while ((goesOn >> to & 1U) != 0);
    }
  }

  sliding::Board board_;
  std::vector<Family> families_;
  Encoding encoding_;
  State start_{};
  Cells floor_;
  int goal_;
};

// The same rules, with one state for a position and its mirror image, which are as far from a win. Moves are
// made in whichever of the two was reached first, so the solution is the same as without.
template <class Encoding>
class FoldedShuffling {
 public:
  using State = Encoding::State;
  using Move = BlockMove;
  using Hint = LastMove;

  FoldedShuffling(const Shuffling<Encoding>& rules, Mirror mirror)
      : rules_(&rules), mirror_(std::move(mirror)) {
    std::array<Places, 2> places;
    keepsGreater_ = reflect(start(), places) < start();
  }

  State start() const { return rules_->start(); }
  bool isWon(const State& state) const { return rules_->isWon(state); }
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
      sliding::Cells images = 0;
      for (sliding::Cells rest = places[0][family + 1]; rest != 0; rest &= rest - 1)
        images |= sliding::Cells{1} << mirror_[family][sliding::firstCell(rest)];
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
