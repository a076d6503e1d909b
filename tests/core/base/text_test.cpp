#include "core/base/text.hpp"

#include <doctest/doctest.h>

namespace parsmith::test {
namespace {

TEST_CASE("UTF-8 goes both ways, and overlong, cut or surrogate sequences are caught") {
  CHECK(fromUtf8("aé星🌟") == U"aé星🌟");
  CHECK(toUtf8(U"aé星🌟") == "aé星🌟");
  CHECK(findBadUtf8("aé星🌟") == std::string::npos);
  for (const char* bad : {"a\xC0\x80", "a\xE6\x98", "a\xED\xA0\x80", "a\x80", "a\xF4\x90\x80\x80"})
    CHECK(findBadUtf8(bad) == 1);
}

TEST_CASE("each bad byte is one character, and the text after it is kept") {
  CHECK(fromUtf8("a\xE6\x98é\xFF") == U"a\uFFFD\uFFFDé\uFFFD");
  CHECK(characterLength("🌟a") == 4);
  CHECK(characterLength("é🌟") == 2);
  CHECK(characterLength("\xF0\x9F") == 1);
}

TEST_CASE("numbers and lists read as prose") {
  CHECK(counted(1, "move") == "1 move");
  CHECK(counted(1234567, "move") == "1,234,567 moves");
  CHECK(counted(-100, "move") == "-100 moves");
  CHECK(listed({"A"}) == "A");
  CHECK(listed({"A", "B", "C"}, "or") == "A, B or C");
}

}  // namespace
}  // namespace parsmith::test
