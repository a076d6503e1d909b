#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

namespace parsmith::puzzlescript {

// Numbers rows of one length in the order in which they are first seen. `Length` is that length, or 0 for
// any.
template <class Item, int Length = 0>
class RowTable {
 public:
  explicit RowTable(int length) : length_(length), slots_(kFirstSlots) {}

  std::uint32_t numberOf(const Item* row) {
    const std::uint64_t hash = hashOf(row);
    const std::uint32_t tag = static_cast<std::uint32_t>(hash) & ~mask_;
    std::uint32_t at = homeOf(hash);
    for (; slots_[at] != 0; at = (at + 1) & mask_) {
      const std::uint32_t number = (slots_[at] & mask_) - 1;
      if ((slots_[at] & ~mask_) == tag && same(row, (*this)[number])) return number;
    }
    if (size_ % kChunk == 0) chunks_.push_back(std::make_unique_for_overwrite<Item[]>(kChunk * length()));
    std::copy_n(row, length(), &chunks_.back()[size_ % kChunk * length()]);
    slots_[at] = tag | ++size_;
    if (size_ > mask_ / 4 * 3) grow();
    return size_ - 1;
  }

  const Item* operator[](std::uint32_t number) const {
    return &chunks_[number / kChunk][number % kChunk * length()];
  }
  std::size_t bytes() const {
    return chunks_.size() * kChunk * length() * sizeof(Item) + slots_.size() * sizeof(std::uint32_t);
  }

 private:
  static constexpr std::uint32_t kChunk = 512;
  static constexpr std::uint32_t kFirstSlots = 256;

  std::size_t length() const { return Length > 0 ? Length : length_; }
  std::uint32_t homeOf(std::uint64_t hash) const { return static_cast<std::uint32_t>(hash >> 32U) & mask_; }

  std::uint64_t hashOf(const Item* row) const {
    std::uint64_t mixed = 0;
    for (std::size_t i = 0; i < length(); ++i) {
      mixed = (mixed ^ row[i]) * 0x9E3779B97F4A7C15ULL;
      mixed ^= mixed >> 32U;
    }
    return mixed * 0xD6E8FEB86659FD93ULL;
  }

  bool same(const Item* a, const Item* b) const {
    Item difference = 0;
    for (std::size_t i = 0; i < length(); ++i) difference |= a[i] ^ b[i];
    return difference == 0;
  }

  [[gnu::noinline]] void grow() {
    const std::size_t count = 2 * slots_.size();
    slots_ = std::vector<std::uint32_t>();
    slots_.resize(count);
    mask_ = static_cast<std::uint32_t>(count - 1);
    for (std::uint32_t number = 0; number < size_; ++number) {
      const std::uint64_t hash = hashOf((*this)[number]);
      std::uint32_t at = homeOf(hash);
      while (slots_[at] != 0) at = (at + 1) & mask_;
      slots_[at] = (static_cast<std::uint32_t>(hash) & ~mask_) | (number + 1);
    }
  }

  int length_;
  std::vector<std::unique_ptr<Item[]>> chunks_;
  // A row's number plus one, under part of its hash.
  std::vector<std::uint32_t> slots_;
  std::uint32_t mask_ = kFirstSlots - 1;
  std::uint32_t size_ = 0;
};

}  // namespace parsmith::puzzlescript
