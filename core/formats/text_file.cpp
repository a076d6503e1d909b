#include "core/formats/text_file.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace parsmith {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr char32_t kHighSurrogate = 0xD800;
constexpr char32_t kLowSurrogate = 0xDC00;

Result<TextFile> decodeUtf16(std::string_view bytes, Encoding encoding) {
  const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
  const auto unitAt = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return kLowSurrogate;
    return static_cast<unsigned char>(bytes[at + high]) * 256U +
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  TextFile file{.encoding = encoding};
  for (std::size_t at = 2; at < bytes.size(); at += 2) {
    char32_t character = unitAt(at);
    if ((character & ~0x3FFU) == kHighSurrogate && at + 3 < bytes.size() &&
        (unitAt(at + 2) & ~0x3FFU) == kLowSurrogate) {
      at += 2;
      character = 0x10000 + ((character - kHighSurrogate) << 10U) + (unitAt(at) - kLowSurrogate);
    } else if (character == 0 || (character & ~0x7FFU) == kHighSurrogate) {
      return fail(errorAt(file.text, file.text.size(), "The UTF-16 text is damaged here."));
    }
    file.text += toUtf8(character);
  }
  return file;
}

}  // namespace

Result<TextFile> TextFile::decode(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return decodeUtf16(bytes, Encoding::Utf16Little);
  if (bytes.starts_with("\xFE\xFF")) return decodeUtf16(bytes, Encoding::Utf16Big);
  const bool marked = bytes.starts_with(kUtf8Mark);
  const std::string_view text = bytes.substr(marked ? kUtf8Mark.size() : 0);
  if (const std::size_t bad = std::min(findBadUtf8(text), text.find('\0')); bad != std::string_view::npos) {
    return fail(
        errorAt(text, bad, "This is not UTF-8 text. Save it again as UTF-8, which Excel calls CSV UTF-8."));
  }
  return TextFile{std::string(text), marked ? Encoding::Utf8WithMark : Encoding::Utf8};
}

std::string TextFile::bytes() const {
  if (encoding == Encoding::Utf8) return text;
  if (encoding == Encoding::Utf8WithMark) return std::string(kUtf8Mark) + text;
  std::string out;
  const auto put = [&](char32_t unit) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    out += encoding == Encoding::Utf16Big ? high : low;
    out += encoding == Encoding::Utf16Big ? low : high;
  };
  put(0xFEFF);
  for (const char32_t character : fromUtf8(text)) {
    if (character < 0x10000) {
      put(character);
    } else {
      put(kHighSurrogate + ((character - 0x10000) >> 10U));
      put(kLowSurrogate + (character & 0x3FFU));
    }
  }
  return out;
}

Error errorAt(std::string_view text, std::size_t offset, std::string message) {
  Error error{.message = std::move(message), .line = 1, .column = 1};
  for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n")) {
      ++error.line;
      error.column = 1;
    } else if ((static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80) {
      ++error.column;
    }
  }
  return error;
}

}  // namespace parsmith
