#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace parsmith {

// Every level file and pack in a folder and the folders within it, in natural order: 2 comes before 10.
Result<std::vector<std::string>> filesIn(const std::string& folder);

bool naturalLess(std::string_view a, std::string_view b);
// Lower case, with each run of digits padded so that text order is number order.
std::string naturalKey(std::string_view text);

}  // namespace parsmith
