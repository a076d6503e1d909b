// What PuzzleScript's reader needs of utf8proc, which Debian does not build for the web.
#include <utf8proc.h>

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
