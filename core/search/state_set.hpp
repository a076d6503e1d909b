#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

#include "core/base/hash.hpp"
#include "core/platform/memory/pages.hpp"
#include "core/search/budget.hpp"
#include "core/search/chunked_list.hpp"

namespace parsmith {

// A position packed into machine words.
template <std::size_t Words>
struct PackedState {
  std::array<std::uint64_t, Words> words;

  friend PackedState operator&(PackedState a, const PackedState& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] &= b.words[i];
    return a;
  }
  friend PackedState operator^(PackedState a, const PackedState& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] ^= b.words[i];
    return a;
  }
  friend bool operator==(const PackedState& a, const PackedState& b) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < Words; ++i) difference |= a.words[i] ^ b.words[i];
    return difference == 0;
  }
  friend bool operator<(const PackedState& a, const PackedState& b) {
    if constexpr (Words == 1) return a.words[0] < b.words[0];
    return a.words < b.words;
  }
  std::uint64_t hash() const { return hashOf(words); }
};

// Numbers states in the order that they are first seen, which makes it a breadth-first queue too.
// A slot holds a state's number plus one, and in its spare high bits part of the hash, so that most
// mismatches are settled without reading the state.
template <class State, class List = ChunkedList<State>>
class StateSet {
 public:
  // How many states may usually be added after each call to `makeRoom`.
  static constexpr std::size_t kHeadroom = 2040;

  struct Entry {
    std::uint32_t index;
    bool isNew;
  };

  StateSet() : StateSet(kHeadroom) {}
  explicit StateSet(std::size_t headroom, List states = List()) : states_(std::move(states)) {
    const std::size_t count = std::bit_ceil(2 * headroom + 2);
    std::fill_n(replaceSlots(count), count, 0);
  }

  // Starts fetching the memory that inserting a state with this hash will need.
  void prepare(std::uint64_t hash) const { __builtin_prefetch(slots() + homeOf(hash)); }

  // Then, once that has come, the state that it will be compared with.
  void prepareMatch(std::uint64_t hash) const {
    for (std::size_t at = homeOf(hash); slots()[at] != 0; at = after(at)) {
      if ((slots()[at] & ~mask_) == tagOf(hash)) return states_.prefetch((slots()[at] & mask_) - 1);
    }
  }
  bool outgrowsCache() const { return slotCount_ > kManySlots; }

  Entry insert(const State& state) { return insert(state, state.hash()); }
  [[gnu::always_inline]] Entry insert(const State& state, std::uint64_t hash) {
    std::uint32_t& slot = slots()[slotFor(state, hash)];
    if (slot != 0) return {(slot & mask_) - 1, false};
    states_.push(state);
    slot = tagOf(hash) | size();
    return {size() - 1, true};
  }

  // Adds it if it is new and `isWanted(state)`, and says whether it did.
  template <class Wanted>
  bool insertIf(const State& state, std::uint64_t hash, const Wanted& isWanted) {
    std::uint32_t& slot = slots()[slotFor(state, hash)];
    if (slot != 0 || !isWanted(state)) return false;
    states_.push(state);
    slot = tagOf(hash) | size();
    return true;
  }

  std::optional<std::uint32_t> find(const State& state) const { return find(state, state.hash()); }
  std::optional<std::uint32_t> find(const State& state, std::uint64_t hash) const {
    const std::uint32_t slot = slots()[slotFor(state, hash)];
    return slot == 0 ? std::nullopt : std::optional((slot & mask_) - 1);
  }

  // After a refusal the states can still be read, but not added to.
  bool makeRoom(Budget& budget, std::size_t otherBytes) { return size() < full_ || grow(budget, otherBytes); }

  // What the table would grow by, to take so many more.
  std::size_t growthFor(std::size_t more) const {
    return size() + more < full_ ? 0 : (nextSlotCount() - slotCount_) * sizeof(std::uint32_t);
  }

  // Forgets up to that many of the first states, and says how many. The rest are numbered from 0 again. If
  // the budget ends meanwhile, the set can no longer be used.
  std::optional<std::size_t> forgetFirst(std::size_t most, Budget& budget) {
    const std::size_t dropped = states_.dropFirst(most);
    return fillSlots(budget) ? std::optional(dropped) : std::nullopt;
  }

  decltype(auto) operator[](std::uint32_t index) const { return states_[index]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(states_.size()); }
  std::size_t bytes() const { return states_.bytes() + slotCount_ * sizeof(std::uint32_t); }

 private:
  // A smaller table is kept sparse and grows in larger steps, since time matters more than its memory.
  static constexpr std::size_t kManySlots = std::size_t{1} << 18U;

  std::uint32_t* slots() const { return static_cast<std::uint32_t*>(slots_.get()); }
  std::size_t homeOf(std::uint64_t hash) const { return (hash >> 32U) * slotCount_ >> 32U; }
  std::size_t after(std::size_t at) const { return at + 1 == slotCount_ ? 0 : at + 1; }
  std::uint32_t tagOf(std::uint64_t hash) const { return static_cast<std::uint32_t>(hash) & ~mask_; }

  // The one that holds the state, or else the empty one that would.
  [[gnu::always_inline]] std::size_t slotFor(const State& state, std::uint64_t hash) const {
    const std::uint32_t tag = tagOf(hash);
    for (std::size_t at = homeOf(hash);; at = after(at)) {
      const std::uint32_t slot = slots()[at];
      if (slot == 0 || ((slot & ~mask_) == tag && states_[(slot & mask_) - 1] == state)) return at;
    }
  }

  // The new ones are not cleared.
  std::uint32_t* replaceSlots(std::size_t count) {
    slots_.reset();
    slots_ = allocateBlock(count * sizeof(std::uint32_t));
    slotCount_ = count;
    mask_ = static_cast<std::uint32_t>(std::bit_ceil(count) - 1);
    full_ = count <= kManySlots ? count / 2 : count / 4 * 3;
    return slots();
  }

  std::size_t nextSlotCount() const {
    if (slotCount_ < kManySlots) return 4 * slotCount_;
    return slotCount_ < 4 * kManySlots ? 2 * slotCount_ : slotCount_ / 2 * 3;
  }

  [[gnu::noinline]] bool grow(Budget& budget, std::size_t otherBytes) {
    const std::size_t count = nextSlotCount();
    const std::size_t needed = count > std::numeric_limits<std::uint32_t>::max()
                                   ? std::numeric_limits<std::size_t>::max()
                                   : otherBytes + states_.bytes() + count * sizeof(std::uint32_t);
    if (!budget.allows(needed)) return false;
    replaceSlots(count);
    return fillSlots(budget);
  }

  // A large table takes long to clear and to fill, so both can be interrupted.
  bool fillSlots(Budget& budget) {
    std::uint32_t* fresh = slots();
    const std::size_t count = slotCount_;
    for (std::size_t cleared = 0; cleared < count; cleared += kManySlots) {
      std::fill_n(fresh + cleared, std::min(count - cleared, kManySlots), 0);
      if (!budget.allows()) return false;
    }
    constexpr std::uint32_t kRun = 64;
    for (std::uint32_t first = 0; first < size(); first += kRun) {
      if (first % 16384 == 0 && !budget.allows()) return false;
      const std::uint32_t length = std::min(kRun, size() - first);
      std::array<std::uint64_t, kRun> hashes;
      for (std::uint32_t i = 0; i < length; ++i) prepare(hashes[i] = states_[first + i].hash());
      for (std::uint32_t i = 0; i < length; ++i) {
        std::size_t at = homeOf(hashes[i]);
        while (fresh[at] != 0) at = after(at);
        fresh[at] = tagOf(hashes[i]) | (first + i + 1);
      }
    }
    return true;
  }

  List states_;
  MemoryBlock slots_;
  std::size_t slotCount_ = 0;
  // The bits of a slot that hold a number.
  std::uint32_t mask_ = 0;
  // With this many states, the table must grow.
  std::size_t full_ = 0;
};

}  // namespace parsmith
