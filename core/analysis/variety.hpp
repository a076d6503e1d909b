#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/kind/findings.hpp"

// What the number of strategies means.
namespace parsmith {

enum class Variety : std::uint8_t { One, Few, Wide };

// Nothing if a survey that was cut short leaves it open.
std::optional<Variety> varietyOf(const Survey& survey);
std::string_view nameOf(Variety variety);
// "A few ways through: 3 strategies. 2 of them use what you require."
std::string describeVariety(const Survey& survey, const std::vector<std::string>& required);

}  // namespace parsmith
