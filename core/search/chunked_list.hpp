#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "core/platform/memory/pages.hpp"

namespace parsmith {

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
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return bytes_; }

  // Promises that nothing before `i` is read again, so that a queue can use that memory once more.
  void forgetBefore(std::size_t i) {
    for (; forgotten_ < i / kChunk; ++forgotten_) spare_.push_back(chunks_[forgotten_]);
  }

 private:
  static constexpr std::size_t kChunk = 1024;
  static constexpr std::size_t kChunkBytes = kChunk * sizeof(T);

  [[gnu::noinline]] void addChunk() {
    if (spare_.empty()) {
      // A list takes huge pages once the unused part of one matters little.
      const std::size_t bytes = bytes_ < kHugePage ? kChunkBytes : kHugePage;
      T* block = static_cast<T*>(blocks_.emplace_back(allocateBlock(bytes)).get());
      for (std::size_t chunk = bytes / kChunkBytes; chunk-- > 0;) spare_.push_back(block + chunk * kChunk);
      bytes_ += bytes;
    }
    last_ = chunks_.emplace_back(spare_.back());
    spare_.pop_back();
  }

  std::vector<MemoryBlock> blocks_;
  std::vector<T*> chunks_;
  std::vector<T*> spare_;
  T* last_ = nullptr;
  std::size_t size_ = 0;
  std::size_t forgotten_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace parsmith
