#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace parsmith {

// Nothing unless the whole word is a number that fits the type.
template <class Number>
std::optional<Number> numberIn(std::string_view word) {
  Number number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return number;
}

}  // namespace parsmith
