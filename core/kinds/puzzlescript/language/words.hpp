#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parsmith::puzzlescript {

// In lower case, in any script. Names and level characters are compared so.
std::string folded(std::string_view text);
char32_t folded(char32_t character);

// Letters, digits and underscores, in any script.
bool isName(std::string_view word);
// The bytes of such characters that the text starts with.
std::size_t nameLength(std::string_view text);

// Every sort of Unicode space becomes a plain one.
std::string withPlainSpaces(std::string_view text);
// Parted by spaces. Each of `signs` is a word of its own wherever it stands.
std::vector<std::string> splitWords(std::string_view text, const std::vector<std::string_view>& signs = {});

// For what a designer has typed: on one line, trimmed, and with square brackets for those that make comments.
std::string withoutBrackets(std::string_view text);

// In quotation marks, and cut short if it is long.
std::string quote(std::string_view word);

}  // namespace parsmith::puzzlescript
