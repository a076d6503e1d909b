#pragma once

#include <cstddef>
#include <memory>

namespace parsmith {

inline constexpr std::size_t kHugePage = std::size_t{2} << 20U;

struct FreeBlock {
  std::size_t bytes = 0;
  void operator()(void* block) const;
};
using MemoryBlock = std::unique_ptr<void, FreeBlock>;

// Uninitialised memory. From kHugePage up it asks for huge pages, which are quicker to reach at random, and
// far quicker to give back when a search is stopped. Throws std::bad_alloc.
MemoryBlock allocateBlock(std::size_t bytes);

}  // namespace parsmith
