#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "core/kind/findings.hpp"

namespace parsmith::test {

// A lower bound that happens to reach the right number must not pass for it.
inline Count exactly(auto number) { return {std::to_string(number), true}; }
inline std::optional<double> exactValue(const Metric& metric) {
  return metric.exact ? std::optional(metric.value) : std::nullopt;
}

// Pins the places, numbers and key words of a sentence, and leaves the rest free to be reworded.
inline bool saysInOrder(std::string_view text, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    const std::size_t at = text.find(part);
    if (at == std::string_view::npos) return false;
    text.remove_prefix(at + part.size());
  }
  return true;
}

}  // namespace parsmith::test
