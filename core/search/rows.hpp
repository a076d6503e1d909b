#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

#include "core/base/hash.hpp"
#include "core/search/chunked_list.hpp"

// States whose size is known only as the program runs, for searches that are compiled once for all rules.
namespace parsmith {

template <class T>
inline constexpr std::size_t kWordsIn = std::is_empty_v<T> ? 0 : (sizeof(T) + 7) / 8;

template <class T>
void storeWords(const T& value, std::uint64_t* words) {
  if constexpr (kWordsIn<T> > 0) std::memcpy(words, &value, sizeof(T));
}

template <class T>
T loadWords(const std::uint64_t* words) {
  T value{};
  if constexpr (kWordsIn<T> > 0) std::memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}

// The words of a state, which something else holds.
struct Row {
  const std::uint64_t* words = nullptr;
  std::size_t width = 0;

  std::uint64_t hash() const { return hashOf(words, width); }
  void copyTo(std::uint64_t* target) const {
    for (std::size_t i = 0; i < width; ++i) target[i] = words[i];
  }
  friend bool operator==(Row a, Row b) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < a.width; ++i) difference |= a.words[i] ^ b.words[i];
    return difference == 0;
  }
};

// Rows of one width, end to end, in memory that is used again and again.
class RowBuffer {
 public:
  explicit RowBuffer(std::size_t width) : width_(width) {}

  std::uint64_t* add() {
    if (size_ == room_) [[unlikely]]
      grow();
    return &words_[width_ * size_++];
  }
  const std::uint64_t* operator[](std::size_t i) const { return &words_[width_ * i]; }
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return words_.size() * sizeof(std::uint64_t); }
  void clear() { size_ = 0; }

 private:
  [[gnu::noinline]] void grow() { words_.resize(width_ * (room_ += room_ / 2 + 64)); }

  std::vector<std::uint64_t> words_;
  std::size_t width_;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
};

// A ChunkedList of rows.
class RowList {
 public:
  explicit RowList(std::size_t width) : pool_(width * sizeof(std::uint64_t)), width_(width) {}

  void push(Row row) {
    if (size_ % kChunk == 0) [[unlikely]]
      chunks_.push_back(static_cast<std::uint64_t*>(pool_.take()));
    row.copyTo(chunks_.back() + size_++ % kChunk * width_);
  }
  Row operator[](std::size_t i) const { return {chunks_[i / kChunk] + i % kChunk * width_, width_}; }
  void prefetch(std::size_t i) const { __builtin_prefetch((*this)[i].words); }
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return pool_.bytes(); }

  // Drops up to that many of the first rows, and returns how many. The rest move forward.
  std::size_t dropFirst(std::size_t most) {
    const std::size_t chunks = most / kChunk;
    for (std::size_t chunk = 0; chunk < chunks; ++chunk) pool_.giveBack(chunks_[chunk]);
    chunks_.erase(chunks_.begin(), chunks_.begin() + static_cast<std::ptrdiff_t>(chunks));
    size_ -= chunks * kChunk;
    return chunks * kChunk;
  }

 private:
  static constexpr std::size_t kChunk = ChunkPool::kItems;

  ChunkPool pool_;
  std::vector<std::uint64_t*> chunks_;
  std::size_t width_;
  std::size_t size_ = 0;
};

}  // namespace parsmith
