#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/kind/kind.hpp"

// Other programs' files, which a kind declares by their ending.
namespace parsmith {

// Null if no kind has such files.
const Kind* kindOfForeignFile(std::string_view path);
// The bytes of a foreign file that holds one view of the level; with no view, the usual one.
Result<std::string> foreignBytes(const Level& level, std::string_view view);

}  // namespace parsmith
