#include "core/platform/memory/pages.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <new>

namespace parsmith {
namespace {

std::size_t inWholeHugePages(std::size_t bytes) { return (bytes + kHugePage - 1) / kHugePage * kHugePage; }

}  // namespace

void FreeBlock::operator()(void* block) const {
  if (bytes < kHugePage) {
    ::operator delete(block);
  } else {
    munmap(block, bytes);
  }
}

MemoryBlock allocateBlock(std::size_t bytes) {
  if (bytes < kHugePage) return {::operator new(bytes), {bytes}};
  bytes = inWholeHugePages(bytes);
  // A huge page must be aligned, so one too many is mapped and the ends are cut off.
  void* mapped = mmap(nullptr, bytes + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t before = inWholeHugePages(address) - address;
  char* block = static_cast<char*>(mapped) + before;
  if (before > 0) munmap(mapped, before);
  munmap(block + bytes, kHugePage - before);
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return {block, {bytes}};
}

}  // namespace parsmith
