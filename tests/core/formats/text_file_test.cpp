#include "core/formats/text_file.hpp"

#include <doctest/doctest.h>

namespace parsmith::test {
namespace {

TEST_CASE("a text file is written back with every mark that it had") {
  for (const Encoding encoding : {Encoding::Utf8WithMark, Encoding::Utf16Little, Encoding::Utf16Big}) {
    const std::string text = "\uFEFFa🌟\n\uFEFFb";
    const TextFile file = TextFile::decode(TextFile{text, encoding}.bytes()).value();
    CHECK(file.text == text);
    CHECK(file.encoding == encoding);
  }
}

TEST_CASE("damaged UTF-16 is refused at the place of the damage") {
  const std::string sound = TextFile{"a\né🌟", Encoding::Utf16Big}.bytes();
  for (const std::string& damage :
       {std::string("\xD8\x3C"), std::string("\xD8\x3C\x30\x42"), std::string("\xDF\x1F\x30\x42"),
        std::string("\xD8\x3C\xDF"), std::string("x"), std::string(2, '\0')}) {
    const auto file = TextFile::decode(sound + damage);
    REQUIRE(!file);
    CHECK(file.error().line == 2);
    CHECK(file.error().column == 3);
  }
}

}  // namespace
}  // namespace parsmith::test
