#include "core/kind/taps.hpp"

#include "core/model/items.hpp"

namespace parsmith {
namespace {

constexpr std::string_view kTapPrefix = "tap ";

}  // namespace

std::string tapOf(int item) { return mechanicNaming(kTapPrefix, {item}); }

std::optional<int> itemTappedBy(std::string_view action) {
  const auto numbers = numbersIn(action, kTapPrefix);
  return numbers.size() == 1 ? std::optional(numbers.front()) : std::nullopt;
}

}  // namespace parsmith
