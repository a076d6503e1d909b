#include "core/search/chunked_list.hpp"

namespace parsmith {

void* ChunkPool::take() {
  if (spare_.empty()) {
    // A list takes huge pages once the unused part of one matters little.
    const std::size_t bytes = bytes_ < kHugePage ? chunkBytes_ : kHugePage;
    char* block = static_cast<char*>(blocks_.emplace_back(allocateBlock(bytes)).get());
    for (std::size_t chunk = bytes / chunkBytes_; chunk-- > 0;) spare_.push_back(block + chunk * chunkBytes_);
    bytes_ += bytes;
  }
  void* chunk = spare_.back();
  spare_.pop_back();
  return chunk;
}

}  // namespace parsmith
