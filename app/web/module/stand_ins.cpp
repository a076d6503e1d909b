// What the kinds need of libraries and of an operating system that a page does not have.
#include <utf8proc.h>

#include "core/kinds/peeling/orders.hpp"
#include "core/platform/memory/pages.hpp"

// The browser has Unicode's tables.
extern "C" {
int lowerCaseOf(int character);
bool isLetterOrNumber(int character);
bool isSpace(int character);
}

// NOLINTBEGIN(readability-identifier-naming): the library's own names.
utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t c) { return lowerCaseOf(c); }

// It tells apart only what the rules' reader does.
utf8proc_category_t utf8proc_category(utf8proc_int32_t codepoint) {
  if (isLetterOrNumber(codepoint)) return UTF8PROC_CATEGORY_LO;
  return isSpace(codepoint) ? UTF8PROC_CATEGORY_ZS : UTF8PROC_CATEGORY_CN;
}
// NOLINTEND(readability-identifier-naming)

namespace parsmith {

void FreeBlock::operator()(void* block) const { ::operator delete(block); }

MemoryBlock allocateBlock(std::size_t bytes) { return {::operator new(bytes), {bytes}}; }

// It takes GMP, and a player is never shown it. "At least 1" is still true.
Count peeling::countOrders(const Blocking& /*blocking*/, Budget& /*budget*/) { return {"1", false}; }

}  // namespace parsmith
