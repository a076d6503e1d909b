#include "core/search/count.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"

namespace parsmith {

std::string Count::describe(std::string_view noun) const {
  const std::string number = (exact ? "" : "at least ") + withSeparators(digits);
  return noun.empty() ? number : fmt::format("{} {}{}", number, noun, digits == "1" ? "" : "s");
}

Count Tally::toCount(bool complete) const {
  return {fmt::format("{}", value_), complete && value_ != kSaturated};
}

}  // namespace parsmith
