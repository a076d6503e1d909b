#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "core/kinds/klotski/families.hpp"
#include "core/search/state_set.hpp"

// Ways to pack a position into words. None tells interchangeable blocks apart.
namespace parsmith::klotski {

inline constexpr std::size_t kMostPlanes = 6;

// For each family, from index 1, the places of its blocks.
template <class Cells>
using PlacesOf = std::array<Cells, std::size_t{1} << kMostPlanes>;

struct BlockMove {
  std::size_t family;
  int from;
  int to;
};

inline std::size_t planeWordsFor(std::size_t families, std::size_t cells) {
  const std::size_t planesPerWord = sliding::kMostCells<sliding::SmallCells> / cells;
  return (std::bit_width(families) + planesPerWord - 1) / planesPerWord;
}

// The quicker. Each place has one more than the index of the family that stands on it, or 0, and each bit of
// those numbers is kept as one plane of the board.
template <std::size_t Words>
class Planes {
 public:
  using Cells = sliding::SmallCells;
  using Places = PlacesOf<Cells>;
  using State = PackedState<Words>;

  Planes(const std::vector<Family<Cells>>& all, std::size_t cells)
      : codes_(all.size()), planeCount_(std::bit_width(all.size())) {
    const std::size_t families = all.size();
    const std::size_t planesPerWord = sliding::kMostCells<sliding::SmallCells> / cells;
    for (std::size_t plane = 0; plane < planeCount_; ++plane) {
      const std::size_t word = plane / planesPerWord;
      const std::size_t shift = plane % planesPerWord * cells;
      planes_[plane] = {word, shift, ~Cells{0} >> (sliding::kMostCells<sliding::SmallCells> - cells)};
      placeMask_.words[word] |= Cells{1} << shift;
      for (std::size_t family = 0; family < families; ++family)
        codes_[family].words[word] |= Cells{(family + 1) >> plane & 1U} << shift;
    }
  }

  State pack(const Places& places) const {
    State state{};
    for (std::size_t family = 0; family < codes_.size(); ++family) toggle(state, family, places[family + 1]);
    return state;
  }

  // Each plane splits every set of places so far in two.
  void unpack(const State& state, Places& places) const {
    const auto bitsOf = [&](std::size_t plane) {
      return state.words[Words == 1 ? 0 : planes_[plane].word] >> planes_[plane].shift & planes_[plane].cells;
    };
    const Cells ones = bitsOf(0);
    const Cells twos = bitsOf(1);
    const Cells fours = bitsOf(2);
    const auto splitByFours = [&](std::size_t number, Cells cells) {
      places[number] = cells & ~fours;
      places[number + 4] = cells & fours;
    };
    splitByFours(0, ~ones & ~twos);
    splitByFours(1, ones & ~twos);
    splitByFours(2, ~ones & twos);
    splitByFours(3, ones & twos);
    for (std::size_t plane = 3, known = 8; plane < planeCount_; ++plane, known *= 2) {
      const Cells bits = bitsOf(plane);
      for (std::size_t number = 0; number < known; ++number) {
        places[known + number] = places[number] & bits;
        places[number] &= ~bits;
      }
    }
  }

  State moved(State state, const BlockMove& move) const {
    toggle(state, move.family, Cells{1} << move.from | Cells{1} << move.to);
    return state;
  }

  bool hasHeroAt(const State& state, int place) const {
    Cells difference = 0;
    for (std::size_t i = 0; i < Words; ++i)
      difference |= (state.words[i] >> place & placeMask_.words[i]) ^ codes_[0].words[i];
    return difference == 0;
  }

 private:
  struct Plane {
    std::size_t word = 0;
    std::size_t shift = 0;
    // None, for a plane that is not needed.
    Cells cells = 0;
  };

  void toggle(State& state, std::size_t family, Cells places) const {
    for (std::size_t i = 0; i < Words; ++i) state.words[i] ^= codes_[family].words[i] * places;
  }

  // Each family's number, spread over the planes at place 0.
  std::vector<State> codes_;
  std::array<Plane, kMostPlanes> planes_{};
  std::size_t planeCount_;
  State placeMask_{};
};

inline std::size_t blockListWordsFor(std::size_t families, std::size_t blocks) {
  return 1 + (blocks * std::bit_width(families - 1) + 63) / 64;
}

// The smaller on a board of many cells. One word has the places that are taken, and the rest a digit for each
// of them in order, which is its family.
template <std::size_t Words>
class BlockList {
  static_assert(Words == 2 || Words == 3);
  __extension__ using Digits = std::conditional_t < Words == 2, std::uint64_t, unsigned __int128 > ;

 public:
  using Cells = sliding::SmallCells;
  using Places = PlacesOf<Cells>;
  using State = PackedState<Words>;

  BlockList(const std::vector<Family<Cells>>& families, std::size_t /*cells*/)
      : families_(families.size()),
        digitBits_(std::bit_width(families_ - 1)),
        digitMask_((1U << digitBits_) - 1) {}

  State pack(const Places& places) const {
    Cells taken = 0;
    for (std::size_t family = 0; family < families_; ++family) taken |= places[family + 1];
    Digits digits = 0;
    for (std::size_t family = 1; family < families_; ++family) {
      for (Cells rest = places[family + 1]; rest != 0; rest &= rest - 1)
        digits |= Digits{family} << shiftOf(taken, sliding::firstCell(rest));
    }
    return stateOf(taken, digits);
  }

  void unpack(const State& state, Places& places) const {
    for (std::size_t family = 0; family < families_; ++family) places[family + 1] = 0;
    Digits digits = digitsOf(state);
    for (Cells rest = state.words[0]; rest != 0; rest &= rest - 1, digits >>= digitBits_)
      places[(static_cast<unsigned>(digits) & digitMask_) + 1] |= rest & -rest;
  }

  State moved(const State& state, const BlockMove& move) const {
    const Cells others = state.words[0] ^ Cells { 1 } << move.from;
    const auto below = [](unsigned shift) { return (Digits{1} << shift) - 1; };
    Digits digits = digitsOf(state);
    const Digits beforeOld = below(shiftOf(others, move.from));
    digits = (digits & beforeOld) | (digits >> digitBits_ & ~beforeOld);
    const unsigned shift = shiftOf(others, move.to);
    digits = (digits & below(shift)) | Digits{move.family} << shift | (digits & ~below(shift)) << digitBits_;
    return stateOf(others | Cells{1} << move.to, digits);
  }

  bool hasHeroAt(const State& state, int place) const {
    return (state.words[0] >> place & 1U) != 0 &&
           (digitsOf(state) >> shiftOf(state.words[0], place) & digitMask_) == 0;
  }

 private:
  static Digits digitsOf(const State& state) {
    Digits digits = state.words[1];
    if constexpr (Words == 3) digits |= Digits{state.words[2]} << 64U;
    return digits;
  }
  static State stateOf(Cells taken, Digits digits) {
    State state{taken, static_cast<std::uint64_t>(digits)};
    if constexpr (Words == 3) state.words[2] = static_cast<std::uint64_t>(digits >> 64U);
    return state;
  }
  unsigned shiftOf(Cells taken, int place) const {
    return digitBits_ * std::popcount(taken & ((Cells{1} << place) - 1));
  }

  std::size_t families_;
  unsigned digitBits_;
  unsigned digitMask_;
};

inline constexpr std::size_t kPlacesPerWord = 6;

// For a wide board: each block's place, family by family, and in rising order within a family.
template <std::size_t Words>
class PlaceList {
 public:
  using Cells = sliding::WideCells;
  using Places = PlacesOf<Cells>;
  using State = PackedState<Words>;

  PlaceList(const std::vector<Family<Cells>>& families, std::size_t /*cells*/) {
    for (const Family<Cells>& family : families)
      firstBlock_.push_back(firstBlock_.back() + sliding::cellCount(family.startPlaces));
  }

  State pack(const Places& places) const {
    State state{};
    for (std::size_t family = 0, block = 0; family + 1 < firstBlock_.size(); ++family) {
      for (Cells rest = places[family + 1]; rest != 0; rest = sliding::withoutFirst(rest))
        put(state, block++, sliding::firstCell(rest));
    }
    return state;
  }

  void unpack(const State& state, Places& places) const {
    for (std::size_t family = 0; family + 1 < firstBlock_.size(); ++family) {
      places[family + 1] = 0;
      for (std::size_t block = firstBlock_[family]; block < firstBlock_[family + 1]; ++block)
        places[family + 1].word(placeOf(state, block) / 64) |= std::uint64_t{1}
                                                               << (placeOf(state, block) % 64);
    }
  }

  State moved(State state, const BlockMove& move) const {
    std::size_t block = firstBlock_[move.family];
    while (placeOf(state, block) != move.from) ++block;
    for (; block > firstBlock_[move.family] && placeOf(state, block - 1) > move.to; --block)
      put(state, block, placeOf(state, block - 1));
    for (; block + 1 < firstBlock_[move.family + 1] && placeOf(state, block + 1) < move.to; ++block)
      put(state, block, placeOf(state, block + 1));
    put(state, block, move.to);
    return state;
  }

  bool hasHeroAt(const State& state, int place) const { return placeOf(state, 0) == place; }

 private:
  static constexpr unsigned kBits = 10;

  static int placeOf(const State& state, std::size_t block) {
    return static_cast<int>(state.words[block / kPlacesPerWord] >> (block % kPlacesPerWord * kBits) &
                            ((1U << kBits) - 1));
  }
  static void put(State& state, std::size_t block, int place) {
    state.words[block / kPlacesPerWord] ^= static_cast<std::uint64_t>(placeOf(state, block) ^ place)
                                           << (block % kPlacesPerWord * kBits);
  }

  std::vector<std::size_t> firstBlock_{0};
};

}  // namespace parsmith::klotski
