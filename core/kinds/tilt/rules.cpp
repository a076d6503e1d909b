#include "core/kinds/tilt/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/schema_checks.hpp"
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

  TiltRules(const Tray& tray, const std::vector<Content>& start, std::string_view off, FactBook& book)
      : rolling_(tray), book_(&book), start_(Rolling<Words>::stateOf(start)) {
    for (int cell = 0; cell < tray.cellCount(); ++cell) {
      const Feature* feature = featureOf(tray.tile(cell));
      if (feature != nullptr) special_.add(cell);
      if (tray.tile(cell) == kPad) pads_.add(cell);
      if (feature != nullptr && feature->id == off) banned_.add(cell);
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
      const Move move = rolling_.template tilt<Way>(next, [](const Cells&, const State&) {});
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
      const Move move = rolling_.template tilt<Way>(next, [](const Cells&, const State&) {});
      if (move.entered.empty() || move.entered.meets(banned_) || !move.fallen.empty()) return;
      // After a roll over plain floor, tilting back ends as it would have from here.
      const Cells crossed = move.entered | (state.marbles - next.marbles);
      const bool undoable = move.dropped.empty() && !crossed.meets(special_);
      book_->entered |= undoable ? crossed : move.entered;
      // Only a pad leaves a marble with further to roll.
      emit(next, static_cast<Hint>((move.entered.meets(pads_) ? 0 : kSameWay) | (undoable ? kWayBack : 0)),
           move);
    });
  }

  MoveCode codeOf(const Move& move) const { return static_cast<MoveCode>(move.way); }

  Facts factsOf(const Move& move) const {
    Facts facts;
    const auto note = [&](FactBook::Fact fact) {
      if (book_->facts.size() < facts.size()) addOnce(book_->facts, fact);
      const auto found = std::ranges::find(book_->facts, fact);
      book_->overflowed = book_->overflowed || found == book_->facts.end();
      if (found != book_->facts.end()) facts.set(found - book_->facts.begin());
    };
    move.dropped.forEach([&](int cell) { note({cell, move.way}); });
    (move.entered & special_).forEach([&](int cell) { note({cell}); });
    return facts;
  }
  Facts startFacts() const { return {}; }
  Facts signatureFacts() const { return ~Facts(); }

 private:
  Rolling<Words> rolling_;
  FactBook* book_;
  State start_;
  State lost_;
  Cells special_;
  Cells pads_;
  Cells banned_;
};

// Whether a marble could drop if it were free to stop and turn anywhere.
bool mightDrop(const Tray& tray, int start, Content colour, std::string_view off) {
  std::vector<std::pair<int, Content>> reached{{start, colour}};
  std::vector<bool> seen(static_cast<std::size_t>(tray.cellCount()) * kColours);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Direction way : kDirections) {
      const int cell = tray.next(reached[i].first, way);
      if (cell < 0) continue;
      const Symbol tile = tray.tile(cell);
      const Content now = contains(kPaints, tile) ? tile - kPaints[0] : reached[i].second;
      if (tile == kHoles[now]) return true;
      if (tile == kPit || seen[cell * kColours + now] ||
          (featureOf(tile) != nullptr && featureOf(tile)->id == off))
        continue;
      seen[cell * kColours + now] = true;
      reached.emplace_back(cell, now);
    }
  }
  return false;
}

}  // namespace

std::unique_ptr<MoveSearch> makeSearch(const Tray& tray, const std::vector<Content>& start,
                                       std::string_view off, FactBook& book) {
  if (tray.cellCount() <= 64)
    return std::make_unique<BreadthFirst<TiltRules<1>>>(TiltRules<1>(tray, start, off, book));
  return std::make_unique<BreadthFirst<TiltRules<3>>>(TiltRules<3>(tray, start, off, book));
}

std::string findHopeless(const Tray& tray, const std::vector<Content>& contents, std::string_view off) {
  for (int cell = 0; cell < tray.cellCount(); ++cell) {
    if (contents[cell] < kColours && !mightDrop(tray, cell, contents[cell], off))
      return fmt::format("The {} marble at {} has no way to a hole of its colour.",
                         kColourNames[contents[cell]], placeName(tray.pointOf(cell)));
  }
  return {};
}

}  // namespace parsmith::tilt
