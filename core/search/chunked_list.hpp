#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace parsmith {

// An append-only list that never copies to grow, so its peak memory is what it holds.
template <class T>
class ChunkedList {
 public:
  void push(const T& value) {
    if (size_ % kChunk == 0) chunks_.push_back(std::make_unique_for_overwrite<Chunk>());
    (*chunks_.back())[size_++ % kChunk] = value;
  }
  const T& operator[](std::size_t i) const { return (*chunks_[i / kChunk])[i % kChunk]; }
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return chunks_.size() * sizeof(Chunk); }

 private:
  static constexpr std::size_t kChunk = 4096;
  using Chunk = std::array<T, kChunk>;
  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::size_t size_ = 0;
};

}  // namespace parsmith
