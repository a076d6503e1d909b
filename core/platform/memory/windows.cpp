#include <windows.h>

#include <new>

#include "core/platform/memory/pages.hpp"

namespace parsmith {

void FreeBlock::operator()(void* block) const {
  if (bytes < kHugePage) {
    ::operator delete(block);
  } else {
    VirtualFree(block, 0, MEM_RELEASE);
  }
}

// Windows gives large pages only to users with a special right, so these are ordinary ones.
MemoryBlock allocateBlock(std::size_t bytes) {
  if (bytes < kHugePage) return {::operator new(bytes), {bytes}};
  void* block = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (block == nullptr) throw std::bad_alloc();
  return {block, {bytes}};
}

}  // namespace parsmith
