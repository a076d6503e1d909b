#include "core/kinds/tilt/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/base/lists.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/tilt/bound.hpp"
#include "core/kinds/tilt/guide.hpp"
#include "core/kinds/tilt/rolling.hpp"
#include "core/search/breadth_first.hpp"

namespace parsmith::tilt {
namespace {

template <int Words>
class TiltRules {
 public:
  using Cells = Rolling<Words>::Cells;
  using State = Rolling<Words>::State;
  using Move = Rolling<Words>::Move;
  // A bit for each Direction in which a tilt leads nowhere new.
  using Hint = std::uint8_t;
  // Its bound is quick to build, and settles most of the boards that would take longer than a frame.
  static constexpr std::uint64_t kShortSearch = 60'000;

  TiltRules(const Tray& tray, const Layout& start, Element off, FactBook& book)
      : tray_(&tray), rolling_(tray), book_(&book), layout_(start), start_(Rolling<Words>::stateOf(start)) {
    for (int cell = 0; cell < tray.cellCount(); ++cell) {
      const Element element = tray[cell].element;
      if (element == Element::None) continue;
      special_.add(cell);
      if (element == Element::Pad) pads_.add(cell);
      if (element == off) banned_.add(cell);
    }
    // All losing moves lead here. No real position has a colour without a marble.
    lost_.high.add(0);
  }

  State start() const { return start_; }
  bool isWon(const State& state) const { return state.marbles.empty() && state.high.empty(); }

  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    forEachWay([&]<Direction Way>() {
      State next = state;
      const Move move = rolling_.template tilt<Way>(next);
      if (move.entered.empty() || move.entered.meets(banned_)) return;
      if (move.fallen.empty()) book_->entered |= move.entered;
      emit(move.fallen.empty() ? next : lost_, move);
    });
  }

  // Leaves out the tilts that lose, too.
  template <class Emit>
  void expandFresh(const State& state, Hint stale, const Emit& emit) const {
    forEachWay([&]<Direction Way>() {
      constexpr unsigned kSameWay = 1U << static_cast<unsigned>(Way);
      constexpr unsigned kWayBack = 1U << (static_cast<unsigned>(Way) ^ 2U);
      if ((stale & kSameWay) != 0) return;
      State next = state;
      const Move move = rolling_.template tilt<Way>(next);
      if (move.entered.empty() || move.entered.meets(banned_) || !move.fallen.empty()) return;
      // After a roll over plain floor, tilting back ends as it would have from here.
      const Cells crossed = move.entered | (state.marbles - next.marbles);
      const bool undoable = move.dropped.empty() && !crossed.meets(special_);
      if (notesCells_) book_->entered |= undoable ? crossed : move.entered;
      // Only a pad leaves a marble with further to roll.
      emit(next, static_cast<Hint>((move.entered.meets(pads_) ? 0 : kSameWay) | (undoable ? kWayBack : 0)),
           move);
    });
  }

  TiltRules forOneThread() const {
    TiltRules own = *this;
    own.notesCells_ = false;
    return own;
  }

  LowerBound bound(BoundSize size, Budget& /*budget*/) const {
    Bound bound(*tray_, layout_, size);
    const std::size_t bytes = bound.bytes();
    return {.movesFrom = LowerBound::over<State>([bound = std::move(bound)](const State& state) {
              std::array<Bound::Marble, std::size_t{64} * Words> marbles;
              int count = 0;
              state.marbles.forEach([&](int cell) { marbles[count++] = {cell, hueAt(state, cell)}; });
              return bound.tiltsFor(marbles.data(), count);
            }),
            .bytes = bytes};
  }

  MoveCode codeOf(const Move& move) const { return static_cast<MoveCode>(move.way); }

  Facts factsOf(const Move& move) const {
    Facts facts;
    move.dropped.forEach([&](int cell) { book_->note({cell, move.way}, facts); });
    (move.entered & special_).forEach([&](int cell) { book_->note({cell}, facts); });
    return facts;
  }
  auto guide() const {
    return [guide = Guide(*tray_)](const State& state) {
      int effort = state.marbles.empty() ? std::numeric_limits<int>::max() : 0;
      state.marbles.forEach([&](int cell) { effort += guide.effortFor(cell, hueAt(state, cell)); });
      return effort;
    };
  }
  Facts startFacts() const { return {}; }
  Facts signatureFacts() const { return ~Facts(); }

 private:
  static unsigned hueAt(const State& state, int cell) {
    return (state.low.has(cell) ? 1 : 0) + (state.high.has(cell) ? 2 : 0);
  }

  const Tray* tray_;
  Rolling<Words> rolling_;
  FactBook* book_;
  bool notesCells_ = true;
  Layout layout_;
  State start_;
  State lost_;
  Cells special_;
  Cells pads_;
  Cells banned_;
};

bool isAlwaysShut(const Tray::Cell& cell, Hue hue) {
  return cell.element == Element::Magnet || cell.element == Element::Bounce ||
         (cell.element == Element::Door && cell.value != hue);
}

// Whether a marble could drop if it were free to stop and turn anywhere, and all that can open were open.
bool mightDrop(const Tray& tray, const Body& marble, Element off) {
  std::vector<std::pair<int, Hue>> reached{{marble.cell, marble.hue}};
  std::vector<bool> seen(static_cast<std::size_t>(tray.cellCount()) * kColours);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const auto [from, hue] = reached[i];
    if (tray.tile(from) == kHoles[hue]) return true;
    for (const Direction way : kDirections) {
      const int target = tray.next(from, way);
      if (target < 0 || isAlwaysShut(tray[target], hue)) continue;
      const Symbol tile = tray.tile(target);
      const Element element = tray[target].element;
      const int cell = element == Element::Portal ? tray[target].value : target;
      const Hue now = element == Element::Paint ? static_cast<Hue>(tile - kPaints[0]) : hue;
      // Entering a tile is using it. A feature may be passed without that.
      const bool isOff = element == off && off <= Element::Crack;
      if ((tile == kPit && !tray.hasStones()) || isOff || seen[cell * kColours + now]) continue;
      seen[cell * kColours + now] = true;
      reached.emplace_back(cell, now);
    }
  }
  return false;
}

}  // namespace

void FactBook::note(const Fact& fact, Facts& among) {
  if (facts.size() < among.size()) addOnce(facts, fact);
  const auto found = std::ranges::find(facts, fact);
  overflowed = overflowed || found == facts.end();
  if (found != facts.end()) among.set(found - facts.begin());
}

std::unique_ptr<MoveSearch> makeSearch(const Tray& tray, const Layout& start, std::string_view off,
                                       FactBook& book) {
  const Element banned = elementNamed(off);
  if (!tray.isPlain() || (banned == Element::None && !off.empty()))
    return makeSteppingSearch(tray, start, off, book);
  if (tray.cellCount() <= 64)
    return std::make_unique<BreadthFirst<TiltRules<1>>>(TiltRules<1>(tray, start, banned, book));
  return std::make_unique<BreadthFirst<TiltRules<3>>>(TiltRules<3>(tray, start, banned, book));
}

std::string findHopeless(const Tray& tray, const Layout& layout, std::string_view off) {
  for (const Body& body : layout.bodies) {
    if (!body.isStone() && !mightDrop(tray, body, elementNamed(off)))
      return fmt::format("The {} marble at {} has no way to a hole of its colour.", kColourNames[body.hue],
                         placeName(tray.pointOf(body.cell)));
  }
  return {};
}

}  // namespace parsmith::tilt
