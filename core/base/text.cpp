#include "core/base/text.hpp"

#include <fmt/core.h>
// The library's other half throws, which the web build cannot.
#include <utf8/unchecked.h>

namespace parsmith {

std::u32string fromUtf8(std::string_view text) {
  std::u32string characters;
  characters.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view good = text.substr(at, findBadUtf8(text.substr(at)));
    utf8::unchecked::utf8to32(good.begin(), good.end(), std::back_inserter(characters));
    at += good.size();
    if (at < text.size()) characters += U'\uFFFD';
  }
  return characters;
}

std::string toUtf8(char32_t character) { return toUtf8({&character, 1}); }

std::string toUtf8(std::u32string_view text) {
  std::string bytes;
  utf8::unchecked::utf32to8(text.begin(), text.end(), std::back_inserter(bytes));
  return bytes;
}

std::size_t findBadUtf8(std::string_view text) {
  const std::size_t bad = utf8::find_invalid(text.begin(), text.end()) - text.begin();
  return bad < text.size() ? bad : std::string_view::npos;
}

std::size_t characterLength(std::string_view text) {
  if (findBadUtf8(text.substr(0, 4)) == 0) return 1;
  const char* end = text.data();
  utf8::unchecked::next(end);
  return end - text.data();
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z')
    result[0] = static_cast<char>(result[0] - 'a' + 'A');
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) text += separator;
    text += parts[i];
  }
  return text;
}

std::string listed(const std::vector<std::string>& parts, std::string_view lastWord) {
  if (parts.size() < 2) return joined(parts, "");
  return fmt::format("{} {} {}", joined({parts.begin(), parts.end() - 1}, ", "), lastWord, parts.back());
}

std::string counted(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", withSeparators(std::to_string(count)), noun, count == 1 ? "" : "s");
}

std::string withSeparators(std::string_view digits) {
  std::string text;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i > 0 && (digits.size() - i) % 3 == 0 && digits[i - 1] != '-') text += ',';
    text += digits[i];
  }
  return text;
}

std::string duration(double seconds) {
  if (seconds < 0.001) return "under 1 ms";
  if (seconds < 1) return fmt::format("{:.0f} ms", seconds * 1000);
  if (seconds < 10) return fmt::format("{:.1f} s", seconds);
  return seconds < 120 ? fmt::format("{:.0f} s", seconds) : fmt::format("{:.0f} minutes", seconds / 60);
}

}  // namespace parsmith
