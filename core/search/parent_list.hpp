#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace parsmith {

// The state from which a breadth-first search first reached each other, in two bits a state. Parents never
// fall, so bit `state + parent` is set for each state, and the states' bits are in order.
class ParentList {
 public:
  // States come in order, from 1.
  void add(std::uint32_t state, std::uint32_t parent) {
    const std::size_t bit = std::size_t{state} + parent;
    if (bit / 64 >= words_.size()) [[unlikely]]
      extendTo(bit / 64);
    words_[bit / 64] |= std::uint64_t{1} << (bit % 64);
  }
  // The states on the way from state 0, which is left out, to `last`.
  std::vector<std::uint32_t> wayTo(std::uint32_t last) const;
  std::size_t bytes() const { return words_.capacity() * sizeof(std::uint64_t); }

 private:
  void extendTo(std::size_t word);

  std::vector<std::uint64_t> words_;
};

}  // namespace parsmith
