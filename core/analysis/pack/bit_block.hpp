#pragma once

#include <bit>
#include <cstdint>

namespace parsmith {

// 256 bits that stay in vector registers. With a BitSet, which the compiler copies through the stack, the
// search for copies takes half as long again.
class BitBlock {
 public:
  static constexpr int kSize = 256;

  BitBlock() = default;

  void add(int bit) {
    Half& half = bit < 128 ? low_ : high_;
    half[bit / 64 % 2] |= std::uint64_t{1} << (bit % 64U);
  }
  bool empty() const {
    const Half any = low_ | high_;
    return (any[0] | any[1]) == 0;
  }
  // In rising order.
  template <class Visit>
  void forEach(const Visit& visit) const {
    for (int word = 0; word < 4; ++word) {
      const Half& half = word < 2 ? low_ : high_;
      for (std::uint64_t rest = half[word % 2]; rest != 0; rest &= rest - 1)
        visit(64 * word + std::countr_zero(rest));
    }
  }

  friend BitBlock operator&(BitBlock a, BitBlock b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
  friend BitBlock operator|(BitBlock a, BitBlock b) { return {a.low_ | b.low_, a.high_ | b.high_}; }
  friend BitBlock operator^(BitBlock a, BitBlock b) { return {a.low_ ^ b.low_, a.high_ ^ b.high_}; }
  friend BitBlock operator-(BitBlock a, BitBlock b) { return {a.low_ & ~b.low_, a.high_ & ~b.high_}; }

 private:
  using Half = std::uint64_t __attribute__((vector_size(16)));
  BitBlock(Half low, Half high) : low_(low), high_(high) {}

  Half low_{};
  Half high_{};
};

}  // namespace parsmith
