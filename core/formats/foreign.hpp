#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/model/level.hpp"

// Other programs' files, which a kind declares by their ending.
namespace parsmith {

// Null if no kind has such files.
KindPtr kindOfForeignFile(std::string_view path);

}  // namespace parsmith
