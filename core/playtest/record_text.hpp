#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace parsmith {

// The JSON of a record, which may have come in a message: with words round it, quoted with >, wrapped, or
// with no-break spaces. What is taken out leaves spaces, so that an error still names its line.
Result<std::string> recordTextIn(std::string_view bytes);

}  // namespace parsmith
