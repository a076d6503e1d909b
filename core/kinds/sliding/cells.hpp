#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

// Sets of cells: bit y * width + x. The rules are written once for either size of set, so that a small board
// keeps the speed of one machine word.
namespace parsmith::sliding {

inline constexpr int kSmallSide = 8;
inline constexpr int kWidestSide = 24;

using SmallCells = std::uint64_t;

// It acts as a very long SmallCells.
class WideCells {
 public:
  static constexpr int kWords = kWidestSide * kWidestSide / 64;

  // As with a number, it is empty only if it is given 0.
  WideCells() = default;
  // So that 0 is the empty set of either size.
  constexpr WideCells(SmallCells low) : words_{low} {}

  WideCells& operator&=(const WideCells& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  WideCells& operator|=(const WideCells& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  WideCells& operator^=(const WideCells& other) {
    for (int i = 0; i < kWords; ++i) words_[i] ^= other.words_[i];
    return *this;
  }
  friend WideCells operator&(WideCells a, const WideCells& b) { return a &= b; }
  friend WideCells operator|(WideCells a, const WideCells& b) { return a |= b; }
  friend WideCells operator^(WideCells a, const WideCells& b) { return a ^= b; }
  WideCells operator~() const {
    WideCells rest;
    for (int i = 0; i < kWords; ++i) rest.words_[i] = ~words_[i];
    return rest;
  }
  WideCells operator<<(int by) const;
  WideCells operator>>(int by) const;
  friend bool operator==(const WideCells& a, const WideCells& b) {
    std::uint64_t difference = 0;
    for (int i = 0; i < kWords; ++i) difference |= a.words_[i] ^ b.words_[i];
    return difference == 0;
  }

  std::uint64_t word(int i) const { return words_[i]; }
  std::uint64_t& word(int i) { return words_[i]; }
  // The last, if it is empty.
  int firstWord() const {
    int i = 0;
    while (i + 1 < kWords && words_[i] == 0) ++i;
    return i;
  }

 private:
  std::array<std::uint64_t, kWords> words_;
};

template <class Cells>
inline constexpr bool kIsWide = std::is_same_v<Cells, WideCells>;
template <class Cells>
inline constexpr int kMostCells = 8 * sizeof(Cells);
// Holds any cell's number.
template <class Cells>
using CellNumber = std::conditional_t<kIsWide<Cells>, std::uint16_t, std::uint8_t>;

template <class Cells>
Cells onlyCell(int cell) {
  if constexpr (kIsWide<Cells>) {
    Cells cells = 0;
    cells.word(cell / 64) = SmallCells{1} << (cell % 64);
    return cells;
  } else {
    return Cells{1} << cell;
  }
}

inline bool hasCell(SmallCells cells, int cell) { return (cells >> cell & 1U) != 0; }
inline bool hasCell(const WideCells& cells, int cell) { return hasCell(cells.word(cell / 64), cell % 64); }

inline int firstCell(SmallCells cells) { return std::countr_zero(cells); }
inline int firstCell(const WideCells& cells) {
  return 64 * cells.firstWord() + firstCell(cells.word(cells.firstWord()));
}

inline SmallCells withoutFirst(SmallCells cells) { return cells & (cells - 1); }
inline WideCells withoutFirst(WideCells cells) {
  std::uint64_t& word = cells.word(cells.firstWord());
  word = withoutFirst(word);
  return cells;
}

inline int cellCount(SmallCells cells) { return std::popcount(cells); }
int cellCount(const WideCells& cells);

inline SmallCells lowWord(SmallCells cells) { return cells; }
inline SmallCells lowWord(const WideCells& cells) { return cells.word(0); }

template <class Cells>
Cells shifted(const Cells& cells, int by) {
  return by >= 0 ? cells << by : cells >> -by;
}

// The cells from which one of these is that far on. Where that is off either end, the answer means nothing.
inline SmallCells cellsBefore(SmallCells cells, int by) { return std::rotr(cells, by); }
inline WideCells cellsBefore(const WideCells& cells, int by) { return shifted(cells, -by); }

// A shape at each of the places, where no two overlap.
inline SmallCells stamped(SmallCells shape, SmallCells places) { return shape * places; }
WideCells stamped(const WideCells& shape, WideCells places);

}  // namespace parsmith::sliding
