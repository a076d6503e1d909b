#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace parsmith {

enum class Encoding : std::uint8_t { Utf8, Utf8WithMark, Utf16Little, Utf16Big };

// A file's text in UTF-8, with what it takes to write the same bytes back.
struct TextFile {
  std::string text;
  Encoding encoding = Encoding::Utf8;
  // Each byte that is not UTF-8 reads as U+FFFD. If there were any, this has one for each U+FFFD of the text:
  // that byte, or 0 if it was the character itself.
  std::string replaced;

  // Only a U+FEFF at the very start is a byte-order mark. Any other is text, so that it is written back.
  static Result<TextFile> decode(std::string_view bytes);
  std::string bytes() const;
  // The file after an edit. A line that is still there keeps the bytes that it had.
  TextFile withText(std::string edited) const;
  // Where in the text the first of those bytes was, or npos.
  std::size_t firstReplaced() const;
};

// Lines end in LF, CRLF or CR. Columns count characters.
Error errorAt(std::string_view text, std::size_t offset, std::string message);

}  // namespace parsmith
