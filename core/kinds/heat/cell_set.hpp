#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace parsmith::heat {

inline constexpr int kLargestSide = 32;

// A set of a board's cells, a bit each.
class CellSet {
 public:
  bool has(int cell) const { return (words_[cell / 64U] >> (cell % 64U) & 1U) != 0; }
  void add(int cell) { words_[cell / 64U] |= std::uint64_t{1} << (cell % 64U); }
  void remove(int cell) { words_[cell / 64U] &= ~(std::uint64_t{1} << (cell % 64U)); }

  CellSet& operator|=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  friend CellSet operator&(CellSet a, const CellSet& b) {
    for (int i = 0; i < kWords; ++i) a.words_[i] &= b.words_[i];
    return a;
  }
  friend CellSet operator-(CellSet a, const CellSet& b) {
    for (int i = 0; i < kWords; ++i) a.words_[i] &= ~b.words_[i];
    return a;
  }
  bool meets(const CellSet& other) const {
    std::uint64_t common = 0;
    for (int i = 0; i < kWords; ++i) common |= words_[i] & other.words_[i];
    return common != 0;
  }
  bool empty() const { return !meets(*this); }

  std::uint64_t hash() const {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words_) mixed = std::rotl(mixed, 29) * 0x9E3779B97F4A7C15ULL + word;
    return mixed;
  }

  // In rising order.
  template <class Visit>
  void forEach(const Visit& visit) const {
    for (int i = 0; i < kWords; ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1)
        visit(64 * i + std::countr_zero(rest));
    }
  }

  friend bool operator==(const CellSet&, const CellSet&) = default;

 private:
  static constexpr int kWords = kLargestSide * kLargestSide / 64;
  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace parsmith::heat
