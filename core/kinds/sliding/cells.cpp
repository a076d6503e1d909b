#include "core/kinds/sliding/cells.hpp"

namespace parsmith::sliding {

// Shifting by one and then by the rest makes a shift by 64 give 0.
WideCells WideCells::operator<<(int by) const {
  WideCells result = 0;
  const int bits = by % 64;
  std::uint64_t carry = 0;
  for (int from = 0, to = by / 64; to < kWords; ++from, ++to) {
    result.words_[to] = words_[from] << bits | carry;
    carry = words_[from] >> 1U >> (63 - bits);
  }
  return result;
}

WideCells WideCells::operator>>(int by) const {
  WideCells result = 0;
  const int bits = by % 64;
  std::uint64_t carry = 0;
  for (int from = kWords - 1, to = from - by / 64; to >= 0; --from, --to) {
    result.words_[to] = words_[from] >> bits | carry;
    carry = words_[from] << 1U << (63 - bits);
  }
  return result;
}

int cellCount(const WideCells& cells) {
  int count = 0;
  for (int i = 0; i < WideCells::kWords; ++i) count += cellCount(cells.word(i));
  return count;
}

WideCells stamped(const WideCells& shape, WideCells places) {
  WideCells cells = 0;
  for (; places != 0; places = withoutFirst(places)) cells |= shape << firstCell(places);
  return cells;
}

}  // namespace parsmith::sliding
