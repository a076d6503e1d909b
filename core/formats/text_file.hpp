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

  // Only a U+FEFF at the very start is a byte-order mark. Any other is text, so that it is written back.
  static Result<TextFile> decode(std::string_view bytes);
  std::string bytes() const;
};

// Lines end in LF, CRLF or CR. Columns count characters.
Error errorAt(std::string_view text, std::size_t offset, std::string message);

}  // namespace parsmith
