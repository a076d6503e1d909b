#include "core/search/count.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"

namespace parsmith {

std::string Count::describe(std::string_view noun) const {
  const std::string number = (exact ? "" : "at least ") + withSeparators(digits);
  return noun.empty() ? number : fmt::format("{} {}{}", number, noun, digits == "1" ? "" : "s");
}

std::string Count::brief(std::string_view noun) const {
  if (!isHuge()) return describe(noun);
  return fmt::format("{} {}.{} x 10^{}{}{}{}", exact ? "about" : "at least", digits[0], digits[1],
                     digits.size() - 1, noun.empty() ? "" : " ", noun, noun.empty() ? "" : "s");
}

Count Tally::toCount(bool complete) const {
  return {fmt::format("{}", value_), complete && value_ != kSaturated};
}

}  // namespace parsmith
