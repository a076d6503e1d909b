#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/base/hash.hpp"
#include "core/search/budget.hpp"
#include "core/search/chunked_list.hpp"

namespace parsmith {

// A position packed into machine words.
template <std::size_t Words>
struct PackedState {
  std::array<std::uint64_t, Words> words;

  friend PackedState operator^(PackedState a, const PackedState& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] ^= b.words[i];
    return a;
  }
  friend bool operator==(const PackedState& a, const PackedState& b) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < Words; ++i) difference |= a.words[i] ^ b.words[i];
    return difference == 0;
  }
  std::uint64_t hash() const { return hashOf(words); }
};

// Numbers states in the order that they are first seen, which makes it a breadth-first queue too.
// A slot holds a state's number plus one, and in its spare high bits part of the hash, so that most
// mismatches are settled without reading the state.
template <class State>
class StateSet {
 public:
  // How many states may be added after each call to `makeRoom`.
  static constexpr std::size_t kHeadroom = 2040;

  struct Entry {
    std::uint32_t index;
    bool isNew;
  };

  // Starts fetching the memory that inserting a state with this hash will need.
  void prepare(std::uint64_t hash) const { __builtin_prefetch(&slots_[homeOf(hash)]); }

  Entry insert(const State& state) { return insert(state, state.hash()); }
  Entry insert(const State& state, std::uint64_t hash) {
    std::uint32_t& slot = slots_[slotFor(state, hash)];
    if (slot != 0) return {(slot & mask_) - 1, false};
    states_.push(state);
    slot = tagOf(hash) | size();
    return {size() - 1, true};
  }

  std::optional<std::uint32_t> find(const State& state) const {
    const std::uint32_t slot = slots_[slotFor(state, state.hash())];
    return slot == 0 ? std::nullopt : std::optional((slot & mask_) - 1);
  }

  // After a refusal the states can still be read, but not added to.
  bool makeRoom(Budget& budget, std::size_t otherBytes) {
    return size() <= mask_ / 2 || grow(budget, otherBytes);
  }

  const State& operator[](std::uint32_t index) const { return states_[index]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(states_.size()); }
  std::size_t bytes() const { return states_.bytes() + slots_.size() * sizeof(std::uint32_t); }

 private:
  static constexpr std::uint32_t kFirstSlots = 4096;
  static_assert(kHeadroom < kFirstSlots / 2);

  std::size_t homeOf(std::uint64_t hash) const { return hash >> (32 + std::countl_zero(mask_)); }
  std::uint32_t tagOf(std::uint64_t hash) const { return static_cast<std::uint32_t>(hash) & ~mask_; }

  // The one that holds the state, or else the empty one that would.
  std::size_t slotFor(const State& state, std::uint64_t hash) const {
    const std::uint32_t tag = tagOf(hash);
    for (std::size_t at = homeOf(hash);; at = (at + 1) & mask_) {
      const std::uint32_t slot = slots_[at];
      if (slot == 0 || ((slot & ~mask_) == tag && states_[(slot & mask_) - 1] == state)) return at;
    }
  }

  bool grow(Budget& budget, std::size_t otherBytes) {
    // Small tables grow in larger steps, since rebuilding costs more than their memory.
    const std::size_t slots = slots_.size() * (slots_.size() < (1U << 18U) ? 4 : 2);
    const std::size_t needed = slots > std::numeric_limits<std::uint32_t>::max()
                                   ? std::numeric_limits<std::size_t>::max()
                                   : otherBytes + states_.bytes() + slots * sizeof(std::uint32_t);
    if (!budget.allows(needed)) return false;
    slots_ = std::vector<std::uint32_t>();
    slots_.reserve(slots);
    // A large table takes long to clear and to fill, so both can be interrupted.
    while (slots_.size() < slots) {
      slots_.resize(std::min(slots, slots_.size() + kMebibyte));
      if (!budget.allows()) return false;
    }
    mask_ = static_cast<std::uint32_t>(slots - 1);
    for (std::uint32_t i = 0; i < size(); ++i) {
      if (i % 16384 == 0 && !budget.allows()) return false;
      const std::uint64_t hash = states_[i].hash();
      std::size_t at = homeOf(hash);
      while (slots_[at] != 0) at = (at + 1) & mask_;
      slots_[at] = tagOf(hash) | (i + 1);
    }
    return true;
  }

  ChunkedList<State> states_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(kFirstSlots);
  std::uint32_t mask_ = kFirstSlots - 1;
};

}  // namespace parsmith
