#include "core/formats/text_file.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <map>

#include "core/base/text.hpp"

namespace parsmith {
namespace {

constexpr std::string_view kMark = "\uFEFF";
constexpr std::string_view kReplacement = "\uFFFD";

Result<TextFile> decodeUtf16(std::string_view bytes, Encoding encoding) {
  const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
  std::u16string units(bytes.size() / 2 + 1, 0);
  for (std::size_t at = 0; at < bytes.size() / 2 * 2; ++at)
    units[at / 2] |= static_cast<unsigned char>(bytes[at]) << (at % 2 == high ? 8 : 0);
  // The library reports half a surrogate pair only by throwing, which the web build cannot.
  const auto opensPair = [](char16_t unit) { return unit >> 10 == 0xD800 >> 10; };
  const auto last = std::ranges::adjacent_find(units, [&](char16_t unit, char16_t next) {
    return next == 0 || opensPair(unit) != (next >> 10 == 0xDC00 >> 10);
  });
  units.erase(opensPair(*last) ? last : last + 1, units.end());
  TextFile file{.encoding = encoding};
  utf8::unchecked::utf16to8(units.begin() + 1, units.end(), std::back_inserter(file.text));
  if (2 * units.size() == bytes.size()) return file;
  return fail(errorAt(file.text, file.text.size(), "The UTF-16 text is damaged here."));
}

// Calls `visit(line, count)` for each line that has so many of U+FFFD.
template <class Visit>
void forEachSpoiltLine(std::string_view text, const Visit& visit) {
  for (std::size_t at = text.find(kReplacement); at != std::string_view::npos;) {
    const std::size_t start = text.find_last_of("\r\n", at) + 1;
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    std::size_t count = 0;
    for (; at < end; at = text.find(kReplacement, at + 1)) ++count;
    visit(text.substr(start, end - start), count);
  }
}

}  // namespace

TextFile TextFile::withText(std::string edited) const {
  TextFile file{std::move(edited), encoding};
  if (replaced.empty()) return file;
  std::multimap<std::string_view, std::string_view> bytesOfLine;
  std::string_view rest = replaced;
  forEachSpoiltLine(text, [&](std::string_view line, std::size_t count) {
    bytesOfLine.emplace(line, rest.substr(0, count));
    rest.remove_prefix(count);
  });
  forEachSpoiltLine(file.text, [&](std::string_view line, std::size_t count) {
    const auto known = bytesOfLine.lower_bound(line);
    if (known == bytesOfLine.end() || known->first != line) {
      file.replaced.append(count, '\0');
      return;
    }
    file.replaced += known->second;
    if (bytesOfLine.count(line) > 1) bytesOfLine.erase(known);
  });
  return file;
}

Result<TextFile> TextFile::decode(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return decodeUtf16(bytes, Encoding::Utf16Little);
  if (bytes.starts_with("\xFE\xFF")) return decodeUtf16(bytes, Encoding::Utf16Big);
  const bool marked = bytes.starts_with(kMark);
  const std::string_view text = bytes.substr(marked ? kMark.size() : 0);
  if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos)
    return fail(
        errorAt(text, nul, "This is not UTF-8 text. Save it again as UTF-8, which Excel calls CSV UTF-8."));
  TextFile file{.encoding = marked ? Encoding::Utf8WithMark : Encoding::Utf8};
  if (findBadUtf8(text) == std::string_view::npos) return file.text = text, file;
  for (std::size_t at = 0, length = 0; at < text.size(); at += length) {
    length = characterLength(text.substr(at));
    const bool bad = length == 1 && static_cast<unsigned char>(text[at]) >= 0x80;
    file.text += bad ? kReplacement : text.substr(at, length);
    if (file.text.ends_with(kReplacement)) file.replaced += bad ? text[at] : '\0';
  }
  return file;
}

std::size_t TextFile::firstReplaced() const {
  std::size_t at = std::string::npos;
  for (const char byte : replaced) {
    at = text.find(kReplacement, at + 1);
    if (byte != 0) break;
  }
  return at;
}

std::string TextFile::bytes() const {
  if (encoding == Encoding::Utf8 || encoding == Encoding::Utf8WithMark) {
    std::string out(encoding == Encoding::Utf8 ? "" : kMark);
    std::string_view rest = text;
    for (const char byte : replaced) {
      const std::size_t at = rest.find(kReplacement);
      if (at == std::string_view::npos) break;
      out.append(rest.substr(0, at)).append(byte == 0 ? kReplacement : std::string_view(&byte, 1));
      rest.remove_prefix(at + kReplacement.size());
    }
    return out.append(rest);
  }
  const std::string valid = std::string(kMark) + toUtf8(fromUtf8(text));
  std::u16string units;
  utf8::unchecked::utf8to16(valid.begin(), valid.end(), std::back_inserter(units));
  const int shift = encoding == Encoding::Utf16Big ? 8 : 0;
  std::string out;
  for (const char16_t unit : units)
    out += {static_cast<char>(unit >> shift), static_cast<char>(unit >> (8 - shift))};
  return out;
}

Error errorAt(std::string_view text, std::size_t offset, std::string message) {
  Error error{.message = std::move(message), .line = 1, .column = 1};
  for (std::size_t at = 0; at < std::min(offset, text.size()); at += characterLength(text.substr(at))) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n")) {
      ++error.line;
      error.column = 1;
    } else {
      ++error.column;
    }
  }
  return error;
}

}  // namespace parsmith
