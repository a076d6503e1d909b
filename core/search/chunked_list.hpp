#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "core/platform/memory/pages.hpp"

namespace parsmith {

// Hands out memory in pieces of one size, and keeps those that are given back.
class ChunkPool {
 public:
  // How many items a chunk of a list holds.
  static constexpr std::size_t kItems = 1024;

  explicit ChunkPool(std::size_t itemBytes) : chunkBytes_(kItems * itemBytes) {}

  void* take();
  void giveBack(void* chunk) { spare_.push_back(chunk); }
  std::size_t bytes() const { return bytes_; }

 private:
  std::size_t chunkBytes_;
  std::vector<MemoryBlock> blocks_;
  std::vector<void*> spare_;
  std::size_t bytes_ = 0;
};

// An append-only list that never copies to grow, so its peak memory is what it holds.
template <class T>
class ChunkedList {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  void push(const T& value) {
    if (size_ % kChunk == 0) [[unlikely]]
      addChunk();
    std::construct_at(last_ + size_++ % kChunk, value);
  }
  const T& operator[](std::size_t i) const { return chunks_[i / kChunk][i % kChunk]; }
  void prefetch(std::size_t i) const { __builtin_prefetch(&(*this)[i]); }
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return pool_.bytes(); }

  // Promises that nothing before `i` is read again, so that a queue can use that memory once more.
  void forgetBefore(std::size_t i) {
    for (; forgotten_ < i / kChunk; ++forgotten_) pool_.giveBack(chunks_[forgotten_]);
  }

 private:
  static constexpr std::size_t kChunk = ChunkPool::kItems;

  [[gnu::noinline]] void addChunk() { last_ = chunks_.emplace_back(static_cast<T*>(pool_.take())); }

  ChunkPool pool_{sizeof(T)};
  std::vector<T*> chunks_;
  T* last_ = nullptr;
  std::size_t size_ = 0;
  std::size_t forgotten_ = 0;
};

}  // namespace parsmith
