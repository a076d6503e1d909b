#include "core/kinds/puzzlescript/language/words.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "core/base/text.hpp"

namespace parsmith::puzzlescript {
namespace {

utf8proc_category_t categoryOf(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool isNameCharacter(char32_t character) {
  const utf8proc_category_t category = categoryOf(character);
  return character == U'_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
         (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO);
}

}  // namespace

char32_t folded(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

std::string folded(std::string_view text) {
  std::u32string characters = fromUtf8(text);
  for (char32_t& character : characters) character = folded(character);
  return toUtf8(characters);
}

std::size_t nameLength(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const std::string_view next = text.substr(length, characterLength(text.substr(length)));
    if (!isNameCharacter(fromUtf8(next).front())) break;
    length += next.size();
  }
  return length;
}

bool isName(std::string_view word) { return !word.empty() && nameLength(word) == word.size(); }

std::string withPlainSpaces(std::string_view text) {
  std::u32string characters = fromUtf8(text);
  for (char32_t& character : characters) {
    const bool control = character >= U'\t' && character <= U'\r';
    if (control || categoryOf(character) == UTF8PROC_CATEGORY_ZS) character = U' ';
  }
  return toUtf8(characters);
}

std::vector<std::string> splitWords(std::string_view text, const std::vector<std::string_view>& signs) {
  std::vector<std::string> words;
  bool open = false;
  while (!text.empty()) {
    const auto sign = std::ranges::find_if(signs, [&](std::string_view s) { return text.starts_with(s); });
    if (sign != signs.end()) {
      words.emplace_back(*sign);
    } else if (text.front() != ' ') {
      (open ? words.back() : words.emplace_back()) += text.front();
    }
    open = sign == signs.end() && text.front() != ' ';
    text.remove_prefix(sign != signs.end() ? sign->size() : 1);
  }
  return words;
}

std::string withoutBrackets(std::string_view text) {
  std::string plain(trimmed(withPlainSpaces(text)));
  std::ranges::replace(plain, '(', '[');
  std::ranges::replace(plain, ')', ']');
  return plain;
}

std::string quote(std::string_view word) {
  constexpr std::size_t kLongest = 40;
  const std::u32string characters = fromUtf8(word);
  return '"' + toUtf8(characters.substr(0, kLongest)) + (characters.size() > kLongest ? "…\"" : "\"");
}

}  // namespace parsmith::puzzlescript
