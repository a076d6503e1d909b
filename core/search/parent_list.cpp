#include "core/search/parent_list.hpp"

#include <algorithm>
#include <bit>

namespace parsmith {

void ParentList::extendTo(std::size_t word) { words_.resize(word + 64); }

std::vector<std::uint32_t> ParentList::wayTo(std::uint32_t last) const {
  std::vector<std::uint32_t> way;
  std::size_t word = words_.size();
  // How many states have their bits in the words before that one.
  std::uint32_t before = 0;
  for (const std::uint64_t bits : words_) before += std::popcount(bits);
  for (std::uint32_t state = last; state != 0;) {
    way.push_back(state);
    while (before >= state) before -= std::popcount(words_[--word]);
    std::uint64_t bits = words_[word];
    for (std::uint32_t skipped = before + 1; skipped < state; ++skipped) bits &= bits - 1;
    state = static_cast<std::uint32_t>(64 * word + std::countr_zero(bits) - state);
  }
  std::ranges::reverse(way);
  return way;
}

}  // namespace parsmith
