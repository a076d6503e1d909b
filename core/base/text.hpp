#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace parsmith {

// Each byte that is not UTF-8 becomes U+FFFD.
std::u32string fromUtf8(std::string_view text);
std::string toUtf8(std::u32string_view text);
std::string toUtf8(char32_t character);
// The offset of the first byte that is not UTF-8, or npos.
std::size_t findBadUtf8(std::string_view text);
// The bytes of the first character, which must be there. A bad byte counts as one.
std::size_t characterLength(std::string_view text);

std::string lowerCase(std::string_view text);
std::string capitalised(std::string_view text);
std::string_view trimmed(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);
// "A", "A and B", "A, B and C".
std::string listed(const std::vector<std::string>& parts, std::string_view lastWord = "and");
// "1 move", "2 moves".
std::string counted(long long count, std::string_view noun);
// "1234567" becomes "1,234,567".
std::string withSeparators(std::string_view digits);
// "3 ms", "1.2 s", "6 minutes".
std::string duration(double seconds);

}  // namespace parsmith
