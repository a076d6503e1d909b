#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/kinds/gridlock/bound.hpp"
#include "core/kinds/gridlock/guide.hpp"
#include "core/kinds/gridlock/lanes.hpp"
#include "core/kinds/gridlock/rules.hpp"
#include "core/search/state_set.hpp"

namespace parsmith::gridlock {

template <class Cells>
inline constexpr unsigned kBitsPerBody = sliding::kIsWide<Cells> ? 4 : 3;
// An even number, and few enough to leave four bits for the locks.
template <class Cells>
inline constexpr std::size_t kBodiesPerWord = sliding::kIsWide<Cells> ? 14 : 20;

// The first bit of each lane, when every place has a bit and no lane spans two words, and then the end.
template <class Cells>
std::vector<unsigned> firstBitsOf(const std::vector<Lane<Cells>>& lanes) {
  std::vector<unsigned> bits;
  bits.reserve(lanes.size() + 1);
  unsigned end = 0;
  for (const Lane<Cells>& lane : lanes) {
    if (end % 64 + lane.length > 64) end += 64 - end % 64;
    bits.push_back(end);
    end += lane.length;
  }
  bits.push_back(end);
  return bits;
}

// The rules of gridlock. A state holds a few bits a body, its place in its lane, and a bit for each open
// lock. Moves are found on sets of places, with the lanes end to end, so that all bodies slide at once.
template <class Cells, std::size_t StateWords, std::size_t PlaceWords>
class Traffic {
  using Word = std::uint64_t;
  using Places = std::array<Word, PlaceWords>;

 public:
  using State = PackedState<StateWords>;
  struct Move {
    std::size_t body;
    int from;
    int to;
  };
  // The places such that this state, with just that body put there, has been seen already.
  using Hint = Places;

  // No move may newly cover a cell of `barred`.
  Traffic(const sliding::Floor<Cells>& board, std::vector<Lane<Cells>> lanes, Cells barred)
      : floor_(board),
        barred_(barred),
        lanes_(std::move(lanes)),
        firstBits_(firstBitsOf(lanes_)),
        pairs_((lanes_.size() + 1) / 2),
        targets_(firstBits_.back()),
        home_(static_cast<int>(std::ranges::find(lanes_[0].cells, board.goal) - lanes_[0].cells.begin())),
        plates_(board.plates),
        ice_(board.ice),
        locks_(board.lockCells()),
        hasTiles_((ice_ | locks_) != 0) {
    start_.words[0] = Word{board.opened} << kLockShift;
    Coverers coverers{};
    Stands stands(lanes_.size());
    for (std::size_t body = 0; body < lanes_.size(); ++body) addLane(board, body, coverers);
    for (std::size_t body = 0; body < lanes_.size(); ++body) addClashes(body, coverers, stands[body]);
    addPairs(stands);
    icy_ = covering(ice_, coverers);
    if (barred != 0) addBars(barred, coverers);
    if (locks_ != 0) addLocks(board, coverers);
    for (std::size_t body = 0; body < lanes_.size(); ++body) {
      if (lanes_[body].barredWay != 0) addOneWay(body);
    }
  }

  State start() const { return start_; }

  bool isWon(const State& state) const {
    return placeOf(state, 0) == home_ && (plates_ == 0 || (plates_ & ~covered(state)) == 0);
  }

  template <class Emit>
  void expand(const State& state, const Emit& emit) const {
    expandFresh(state, {}, [&](const State& next, const Hint&, const Move& move) { emit(next, move); });
  }

  // If a state with one body elsewhere was seen before this one's successor, it is expanded first, and
  // makes the same move unless that body is then in the way. So the successor inherits such places.
  template <class Emit>
  void expandFresh(const State& state, Hint seen, const Emit& emit) const {
    const Stand all = standOf(state);
    for (std::size_t word = 0; word < PlaceWords; ++word) {
      const Word own = all.own[word];
      const Slides slides =
          hasTiles_ ? slidesOverTiles(state, word, all) : slidesOf(word, own, ~all.clashes[word], 0, 0);
      const Word plain = slides.plain;
      for (Word todo = slides.all & ~(seen[word] & plain); todo != 0;) {
        // Each body goes backwards and then forwards, the nearest stop first.
        const Word lane = targets_[64 * word + lowestBit(todo)].lane;
        const unsigned bit = highestBit((todo & lane & slides.backwards) | (todo & -todo));
        const Word stop = Word{1} << bit;
        todo ^= stop;
        const Target& target = targets_[64 * word + bit];
        const Move move{target.body, placeOf(state, target.body), target.place};
        State next = state;
        togglePlace(next, move.body, move.from ^ move.to);
        Hint inherited{};
        if ((stop & plain) != 0) [[likely]] {
          for (std::size_t i = 0; i < PlaceWords; ++i)
            inherited[i] = seen[i] & target.unaffected[move.from][i];
          inherited[word] |= lane & (seen[word] | plain | own);
          seen[word] |= stop;
        } else {
          next.words[0] |= keysPassed(move) << kLockShift;
        }
        emit(next, inherited, move);
      }
    }
  }

  MoveCode codeOf(const Move& move) const {
    const Lane<Cells>& lane = lanes_[move.body];
    return sliding::moveCode(sliding::firstCell(lane.cells[move.from]),
                             sliding::firstCell(lane.cells[move.to]));
  }

  Facts factsOf(const Move& move) const {
    Facts facts;
    facts[movedFact(move.body, move.to > move.from)] = true;
    if (!hasTiles_) return facts;
    const Lane<Cells>& lane = lanes_[move.body];
    const Cells entered = lane.sweptBetween(move.from, move.to) & ~lane.cells[move.from];
    facts[kIceFact] = (entered & ice_) != 0;
    facts[kLockFact] = (entered & locks_) != 0;
    return facts;
  }

  auto guide() const {
    return [this, guide = Guide<Cells>(lanes_, home_, plates_)](const State& state) {
      typename Guide<Cells>::Places places{};
      for (std::size_t body = 0; body < lanes_.size(); ++body) places[body] = placeOf(state, body);
      return guide.estimate(places);
    };
  }

  LowerBound bound(BoundSize size, Budget& budget) const { return boundByPattern(*this, size, budget); }
  bool isReversible() const { return !hasTiles_; }

  // The same game with only these bodies, and with no ice, locks or plates. Its states are those of this game
  // under the pattern's mask.
  Traffic relaxed(const Pattern& pattern) const {
    sliding::Floor<Cells> bare = floor_;
    bare.plates = bare.ice = 0;
    bare.locks = {};
    bare.opened = 0;
    std::vector<Lane<Cells>> lanes = lanes_;
    for (std::size_t body = 0; body < lanes.size(); ++body) {
      if (!pattern[body]) lanes[body] = {.length = 1};
    }
    Traffic traffic(bare, std::move(lanes), barred_);
    traffic.hasTiles_ = !traffic.bars_.empty();
    return traffic;
  }
  static State maskOf(const Pattern& pattern) {
    State mask{};
    for (std::size_t body = 0; body < pattern.size(); ++body) {
      if (pattern[body]) togglePlace(mask, body, kSide - 1);
    }
    return mask;
  }
  static int placeOf(const State& state, std::size_t body) {
    return static_cast<int>(state.words[wordOf(body)] >> shiftOf(body) & (kSide - 1U));
  }
  const std::vector<Lane<Cells>>& lanes() const { return lanes_; }
  int home() const { return home_; }

  Facts startFacts() const { return {}; }
  Facts signatureFacts() const { return ~Facts(); }

 private:
  static constexpr unsigned kBits = kBitsPerBody<Cells>;
  static constexpr std::size_t kPerWord = kBodiesPerWord<Cells>;
  static constexpr unsigned kLockShift = 60;
  static constexpr int kSide = kLongestLane<Cells>;
  // For each cell, the places that cover it.
  using Coverers = std::array<Places, std::size_t{kSide} * kSide>;
  using ByOpenLocks = std::array<Places, 1U << sliding::kLockCount>;

  // Of bodies at rest: their places, and those of other bodies that they overlap.
  struct Stand {
    Places own{};
    Places clashes{};

    void add(const Stand& other) {
      unite(own, other.own);
      unite(clashes, other.clashes);
    }
  };
  // By body and place.
  using Stands = std::vector<std::array<Stand, kSide>>;
  // A place as the end of a move.
  struct Target {
    // By the place moved from: where other bodies could be without spoiling the move.
    std::array<Places, kSide> unaffected{};
    // The places of the same body.
    Word lane = 0;
    std::uint8_t body = 0;
    std::uint8_t place = 0;
    // The locks whose keys it covers.
    std::uint8_t keys = 0;
  };
  // For a body whose lane has a barred cell: the places that it may not enter from each of its own.
  struct Bars {
    std::size_t body = 0;
    std::array<Places, kSide> from{};
  };
  struct Slides {
    Word all;
    Word backwards;
    // Those that open no lock, and so change only one body's place.
    Word plain;
  };

  // The word must have one. The standard functions test for none, which shows in the innermost loop.
  static unsigned lowestBit(Word word) { return __builtin_ctzll(word); }
  static unsigned highestBit(Word word) { return 63 ^ __builtin_clzll(word); }
  static std::size_t wordOf(std::size_t body) { return StateWords == 1 ? 0 : body / kPerWord; }
  static std::size_t shiftOf(std::size_t body) { return kBits * (body - wordOf(body) * kPerWord); }
  static void togglePlace(State& state, std::size_t body, int bits) {
    state.words[wordOf(body)] ^= static_cast<Word>(bits) << shiftOf(body);
  }
  static void unite(Places& places, const Places& more) {
    for (std::size_t word = 0; word < PlaceWords; ++word) places[word] |= more[word];
  }
  static Places covering(Cells cells, const Coverers& coverers) {
    Places places{};
    for (; cells != 0; cells = sliding::withoutFirst(cells))
      unite(places, coverers[sliding::firstCell(cells)]);
    return places;
  }

  void addLane(const sliding::Floor<Cells>& board, std::size_t body, Coverers& coverers) {
    const Lane<Cells>& lane = lanes_[body];
    const unsigned word = firstBits_[body] / 64;
    const Word first = Word{1} << (firstBits_[body] % 64);
    const Word all = first * ((1U << lane.length) - 1);
    togglePlace(start_, body, lane.start);
    notFirst_[word] |= all ^ first;
    for (int place = 0; place < lane.length; ++place) {
      Target& target = targets_[firstBits_[body] + place];
      target.lane = all;
      target.body = static_cast<std::uint8_t>(body);
      target.place = static_cast<std::uint8_t>(place);
      if (locks_ != 0) target.keys = static_cast<std::uint8_t>(board.keysUnder(lane.cells[place]));
      for (Cells rest = lane.cells[place]; rest != 0; rest = sliding::withoutFirst(rest))
        coverers[sliding::firstCell(rest)][word] |= first << place;
    }
  }

  void addClashes(std::size_t body, const Coverers& coverers, std::array<Stand, kSide>& stands) {
    const Lane<Cells>& lane = lanes_[body];
    Target* targets = &targets_[firstBits_[body]];
    for (int high = 0; high < lane.length; ++high) {
      stands[high].own[firstBits_[body] / 64] = Word{1} << ((firstBits_[body] + high) % 64);
      Places& clashes = stands[high].clashes = covering(lane.cells[high], coverers);
      clashes[firstBits_[body] / 64] &= ~targets->lane;
      Places swept = clashes;
      for (int low = high - 1; low >= 0; --low) {
        unite(swept, stands[low].clashes);
        // A stop on ice needs what it leans on to stay, so nothing is taken to commute with it.
        for (std::size_t word = 0; word < PlaceWords; ++word) {
          targets[high].unaffected[low][word] = (lane.cells[high] & ice_) != 0 ? 0 : ~swept[word];
          targets[low].unaffected[high][word] = (lane.cells[low] & ice_) != 0 ? 0 : ~swept[word];
        }
      }
    }
  }

  void addLocks(const sliding::Floor<Cells>& board, const Coverers& coverers) {
    for (unsigned lock = 0; lock < sliding::kLockCount; ++lock) {
      if (board.locks[lock] == 0) continue;
      const Places onLock = covering(board.locks[lock], coverers);
      const Places onKey = covering(board.keys[lock], coverers);
      for (sliding::Locks opened = 0; opened < locked_.size(); ++opened) {
        if ((opened >> lock & 1U) != 0) continue;
        unite(locked_[opened], onLock);
        unite(onKeys_[opened], onKey);
      }
    }
  }

  void addBars(Cells barred, const Coverers& coverers) {
    const Places onBarred = covering(barred, coverers);
    for (std::size_t body = 0; body < lanes_.size(); ++body) {
      const unsigned word = firstBits_[body] / 64;
      const Word lane = targets_[firstBits_[body]].lane;
      if ((onBarred[word] & lane) == 0) continue;
      Bars& bars = bars_.emplace_back(Bars{body});
      for (int place = 0; place < lanes_[body].length; ++place)
        bars.from[place][word] = covering(barred & ~lanes_[body].cells[place], coverers)[word] & lane;
    }
  }

  void addOneWay(std::size_t body) {
    const Lane<Cells>& lane = lanes_[body];
    Bars& bars = bars_.emplace_back(Bars{body});
    for (int place = 0; place < lane.length; ++place) {
      const int next = place + lane.barredWay;
      if (next >= 0 && next < lane.length)
        bars.from[place][firstBits_[body] / 64] = Word{1} << ((firstBits_[body] + next) % 64);
    }
    hasTiles_ = true;
  }

  void addPairs(const Stands& stands) {
    for (std::size_t body = 0; body < lanes_.size(); body += 2) {
      const bool alone = body + 1 == lanes_.size();
      for (int second = 0; second < (alone ? 1 : lanes_[body + 1].length); ++second) {
        for (int first = 0; first < lanes_[body].length; ++first) {
          Stand& both = pairs_[body / 2][kSide * second + first] = stands[body][first];
          if (!alone) both.add(stands[body + 1][second]);
        }
      }
    }
  }

  Stand standOf(const State& state) const {
    Stand all;
    const auto* pair = pairs_.data();
    for (std::size_t word = 0; word < StateWords; ++word) {
      const auto* end = pairs_.data() + std::min(pairs_.size(), (word + 1) * kPerWord / 2);
      for (Word places = state.words[word]; pair != end; ++pair, places >>= 2 * kBits)
        all.add((*pair)[places & (kSide * kSide - 1U)]);
    }
    return all;
  }

  Cells covered(const State& state) const {
    Cells cells = 0;
    for (std::size_t body = 0; body < lanes_.size(); ++body)
      cells |= lanes_[body].cells[placeOf(state, body)];
    return cells;
  }

  Word keysPassed(const Move& move) const {
    Word keys = 0;
    for (int place = std::min(move.from, move.to); place <= std::max(move.from, move.to); ++place)
      keys |= targets_[firstBits_[move.body] + place].keys;
    return keys;
  }

  // Where the bodies at `own` can stop, in one word of places. A barred place stops a body, but is nothing to
  // lean on.
  Slides slidesOf(std::size_t word, Word own, Word free, Word barred, Word icy) const {
    const Word freeAhead = free & notFirst_[word];
    const Word freeBehind = free & notFirst_[word] >> 1U;
    // Forwards, a carry runs along each stretch of open places.
    const Word ahead = freeAhead & ~barred;
    const Word forwards = ahead & ~(ahead + (own << 1U & ahead));
    // Backwards, the reach doubles until it spans a lane.
    Word behind = freeBehind & ~barred;
    Word backwards = own | (own >> 1U & behind);
    behind &= behind >> 1U;
    backwards |= backwards >> 2U & behind;
    behind &= behind >> 2U;
    backwards |= backwards >> 4U & behind;
    if constexpr (kSide > 8) backwards |= backwards >> 8U & behind & behind >> 4U;
    backwards &= ~own & ~(icy & freeBehind << 1U);
    const Word all = backwards | (forwards & ~(icy & freeAhead >> 1U));
    return {all, backwards, all};
  }

  Slides slidesOverTiles(const State& state, std::size_t word, const Stand& all) const {
    const Word opened = state.words[0] >> kLockShift;
    const Word free = ~(all.clashes[word] | locked_[opened][word]);
    Word barred = 0;
    for (const Bars& bars : bars_) barred |= bars.from[placeOf(state, bars.body)][word];
    Slides slides = slidesOf(word, all.own[word], free, barred, icy_[word]);
    if (const Word onKeys = onKeys_[opened][word]; onKeys != 0)
      slides.plain = slidesOf(word, all.own[word], free, barred | onKeys, icy_[word]).all;
    return slides;
  }

  sliding::Floor<Cells> floor_;
  Cells barred_;
  std::vector<Lane<Cells>> lanes_;
  std::vector<unsigned> firstBits_;
  // For every two bodies, by their bits of a state.
  std::vector<std::array<Stand, std::size_t{kSide} * kSide>> pairs_;
  // By bit.
  std::vector<Target> targets_;
  std::vector<Bars> bars_;
  Places notFirst_{};
  Places icy_{};
  // The places on closed locks, and on their keys.
  ByOpenLocks locked_{};
  ByOpenLocks onKeys_{};
  State start_{};
  // The hero's place at the exit, which is past the end of its lane if it cannot get there.
  int home_;
  Cells plates_;
  Cells ice_;
  Cells locks_;
  // Ice, locks or anything barred.
  bool hasTiles_;
};

}  // namespace parsmith::gridlock
