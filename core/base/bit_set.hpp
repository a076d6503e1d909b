#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/base/hash.hpp"

namespace parsmith {

// A set of the numbers below 64 × Words. Unlike std::bitset, it can list its members quickly.
template <int Words>
class BitSet {
 public:
  static BitSet only(int member) {
    BitSet set;
    set.add(member);
    return set;
  }

  bool has(int member) const { return (words_[wordOf(member)] >> (member % 64U) & 1U) != 0; }
  void add(int member) { words_[wordOf(member)] |= std::uint64_t{1} << (member % 64U); }
  void remove(int member) { words_[wordOf(member)] &= ~(std::uint64_t{1} << (member % 64U)); }

  template <int Fewer>
  BitSet& operator|=(const BitSet<Fewer>& other) {
    static_assert(Fewer <= Words);
    for (int i = 0; i < Fewer; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  friend BitSet operator&(BitSet a, const BitSet& b) {
    for (int i = 0; i < Words; ++i) a.words_[i] &= b.words_[i];
    return a;
  }
  friend BitSet operator-(BitSet a, const BitSet& b) {
    for (int i = 0; i < Words; ++i) a.words_[i] &= ~b.words_[i];
    return a;
  }
  friend BitSet operator|(BitSet a, const BitSet& b) { return a |= b; }
  friend BitSet operator^(BitSet a, const BitSet& b) {
    for (int i = 0; i < Words; ++i) a.words_[i] ^= b.words_[i];
    return a;
  }
  // Every member goes up, or down, by 1 to 63.
  friend BitSet operator<<(BitSet a, int by) {
    for (int i = Words - 1; i >= 0; --i)
      a.words_[i] = a.words_[i] << by | (i > 0 ? a.words_[i - 1] >> (64 - by) : 0);
    return a;
  }
  friend BitSet operator>>(BitSet a, int by) {
    for (int i = 0; i < Words; ++i)
      a.words_[i] = a.words_[i] >> by | (i + 1 < Words ? a.words_[i + 1] << (64 - by) : 0);
    return a;
  }
  bool meets(const BitSet& other) const {
    std::uint64_t common = 0;
    for (int i = 0; i < Words; ++i) common |= words_[i] & other.words_[i];
    return common != 0;
  }
  bool empty() const { return !meets(*this); }
  int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }
  // The least member. There must be one.
  int first() const {
    int i = 0;
    while (i + 1 < Words && words_[i] == 0) ++i;
    return 64 * i + std::countr_zero(words_[i]);
  }

  // In rising order.
  template <class Visit>
  void forEach(const Visit& visit) const {
    for (int i = 0; i < Words; ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1)
        visit(64 * i + std::countr_zero(rest));
    }
  }

  // Those that are in the other set too. None may be as high as `end`.
  template <class Visit>
  void forEachIn(const BitSet& other, int end, const Visit& visit) const {
    for (int i = 0; 64 * i < end; ++i) {
      for (std::uint64_t rest = words_[i] & other.words_[i]; rest != 0; rest &= rest - 1)
        visit(64 * i + std::countr_zero(rest));
    }
  }

  std::uint64_t hash() const { return hashOf(words_); }
  friend bool operator==(const BitSet& a, const BitSet& b) { return (a ^ b).empty(); }

 private:
  template <int>
  friend class BitSet;

  static unsigned wordOf(int member) { return Words == 1 ? 0 : member / 64U; }

  std::array<std::uint64_t, Words> words_{};
};

}  // namespace parsmith
