// The search over a tray with features, whose layouts are packed into a few words.
#include <algorithm>
#include <limits>

#include "core/base/lists.hpp"
#include "core/kinds/tilt/facts.hpp"
#include "core/kinds/tilt/guide.hpp"
#include "core/kinds/tilt/rules.hpp"
#include "core/kinds/tilt/stepping.hpp"
#include "core/search/breadth_first.hpp"

namespace parsmith::tilt {
namespace {

// Those that Wear can ever name.
std::vector<int> wearingCells(const Tray& tray) {
  constexpr Elements kWearing =
      bitOf(Element::Crack) | bitOf(Element::Key) | bitOf(Element::Lock) | bitOf(Element::Glass);
  std::vector<int> cells;
  for (int cell = 0; cell < tray.cellCount(); ++cell) {
    if ((bitOf(tray[cell].element) & kWearing) != 0 || tray[cell].hasPlug ||
        (tray.tile(cell) == kPit && tray.hasStones()))
      cells.push_back(cell);
  }
  return cells;
}

// The first 16 bits hold the phase and these flags. Then come 16 for each body, and 2 for each wearing cell.
constexpr std::uint64_t kWonFlag = 4;
constexpr std::uint64_t kLostFlag = 8;
constexpr unsigned kStoneTag = 255;
static_assert(kHighestNumber * kColours + kColours <= kStoneTag);

int bitsFor(const Tray& tray, const Layout& start) {
  return 16 + 16 * sizeOf(start.bodies) + 2 * sizeOf(wearingCells(tray));
}

template <int Words>
class SteppingRules {
 public:
  struct State {
    std::array<std::uint64_t, Words> words{};

    unsigned get(unsigned at, unsigned mask) const {
      return static_cast<unsigned>(words[at / 64] >> at % 64) & mask;
    }
    void put(unsigned at, std::uint64_t bits) { words[at / 64] |= bits << at % 64; }
    std::uint64_t hash() const { return hashOf(words); }
    friend bool operator==(const State&, const State&) = default;
  };
  using Move = Tilting;
  using Hint = std::uint8_t;

  SteppingRules(const Tray& tray, const Layout& start, std::string_view off, FactBook& book)
      : tray_(&tray),
        book_(&book),
        off_(elementNamed(off)),
        factOff_(CellFact::named(off, tray)),
        wearing_(wearingCells(tray)),
        wearAt_(16 + 16 * sizeOf(start.bodies)),
        start_(packed(start)),
        stepper_(tray) {}

  State start() const { return start_; }
  bool isWon(const State& state) const { return (state.words[0] & kWonFlag) != 0; }

  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    if ((state.words[0] & kLostFlag) != 0) return;
    unpack(state, before_);
    if (off_ == Element::Barred && stepper_.barMatters(before_)) return;
    for (const Direction way : kDirections) {
      if (tray_->bars(way, before_.phase)) continue;
      after_ = before_;
      const Tilting tilting = stepper_.tilt(after_, way);
      if (!tilting.isMove || (tilting.used & bitOf(off_)) != 0 || (factOff_ && factOff_->isDoneBy(tilting)))
        continue;
      if (!tilting.loses && notesCells_) book_->entered |= tilting.entered;
      emit(tilting.loses ? State{{kLostFlag}} : packed(after_), tilting);
    }
  }

  // Leaves out the tilts that lose.
  template <class Emit>
  void expandFresh(const State& state, Hint /*hint*/, const Emit& emit) const {
    expand(state, [&](const State& next, const Move& move) {
      if (!move.loses) emit(next, Hint(), move);
    });
  }

  // Not a copy, since another thread may be using this one's scratch.
  SteppingRules forOneThread() const { return {*this, Stepper(*tray_)}; }

  MoveCode codeOf(const Move& move) const { return static_cast<MoveCode>(move.way); }

  Facts factsOf(const Move& move) const {
    Facts facts;
    for (const Direction way : kDirections)
      move.dropped[static_cast<std::size_t>(way)].forEach([&](int cell) { book_->note({cell, way}, facts); });
    move.acted.forEach([&](int cell) { book_->note({cell}, facts); });
    for (const Element element : {Element::Number, Element::Stone, Element::Wrap}) {
      if ((move.used & bitOf(element)) != 0) book_->note({.element = element}, facts);
    }
    return facts;
  }
  auto guide() const {
    return [this, guide = Guide(*tray_)](const State& state) {
      unpack(state, before_);
      int effort = before_.hasMarbles() ? 0 : std::numeric_limits<int>::max();
      for (const Body& body : before_.bodies)
        effort += body.isStone() ? 0 : guide.effortFor(body.cell, body.hue);
      return effort;
    };
  }
  Facts startFacts() const { return {}; }
  Facts signatureFacts() const { return ~Facts(); }

 private:
  SteppingRules(const SteppingRules& from, Stepper stepper)
      : tray_(from.tray_),
        book_(from.book_),
        notesCells_(false),
        off_(from.off_),
        factOff_(from.factOff_),
        wearing_(from.wearing_),
        wearAt_(from.wearAt_),
        start_(from.start_),
        stepper_(std::move(stepper)) {}

  State packed(const Layout& layout) const {
    State state{{static_cast<std::uint64_t>(layout.phase) | (layout.hasMarbles() ? 0 : kWonFlag)}};
    unsigned at = 0;
    for (const Body& body : layout.bodies)
      state.put(at += 16,
                (body.cell + 1U) << 8U | (body.isStone() ? kStoneTag : body.number * kColours + body.hue));
    for (std::size_t i = 0; i < wearing_.size(); ++i)
      state.put(wearAt_ + 2 * i, (layout.wear.cleared.has(wearing_[i]) ? 1 : 0) +
                                     (layout.wear.broken.has(wearing_[i]) ? 2 : 0));
    return state;
  }

  void unpack(const State& state, Layout& layout) const {
    layout.phase = static_cast<int>(state.get(0, 3));
    layout.bodies.clear();
    for (unsigned at = 16; at < wearAt_ && state.get(at, 0xFFFF) != 0; at += 16) {
      const unsigned tag = state.get(at, 0xFF);
      Body& body = layout.bodies.emplace_back(Body{static_cast<std::uint8_t>(state.get(at + 8, 0xFF) - 1)});
      if (tag != kStoneTag)
        body = {body.cell, static_cast<Hue>(tag % kColours), static_cast<std::uint8_t>(tag / kColours)};
    }
    layout.wear = {};
    for (std::size_t i = 0; i < wearing_.size(); ++i) {
      if (state.get(wearAt_ + 2 * i, 1) != 0) layout.wear.cleared.add(wearing_[i]);
      if (state.get(wearAt_ + 2 * i, 2) != 0) layout.wear.broken.add(wearing_[i]);
    }
  }

  const Tray* tray_;
  FactBook* book_;
  bool notesCells_ = true;
  Element off_;
  std::optional<CellFact> factOff_;
  std::vector<int> wearing_;
  unsigned wearAt_;
  State start_;
  // Kept from one move to the next, so that none allocates.
  mutable Stepper stepper_;
  mutable Layout before_;
  mutable Layout after_;
};

template <int Words>
std::unique_ptr<MoveSearch> searchOfSize(const Tray& tray, const Layout& start, std::string_view off,
                                         FactBook& book) {
  return std::make_unique<BreadthFirst<SteppingRules<Words>>>(SteppingRules<Words>(tray, start, off, book));
}

}  // namespace

std::unique_ptr<MoveSearch> makeSteppingSearch(const Tray& tray, const Layout& start, std::string_view off,
                                               FactBook& book) {
  constexpr int kMostWords = (16 + 18 * kLargestSide * kLargestSide + 63) / 64;
  const int bits = bitsFor(tray, start);
  if (bits <= 2 * 64) return searchOfSize<2>(tray, start, off, book);
  return bits <= 6 * 64 ? searchOfSize<6>(tray, start, off, book)
                        : searchOfSize<kMostWords>(tray, start, off, book);
}

}  // namespace parsmith::tilt
