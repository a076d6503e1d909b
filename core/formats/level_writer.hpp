#pragma once

#include <string>
#include <string_view>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

Names linesOfRules(const Kind& kind);

// One board row a line and keys in a fixed order, so that a diff shows the edit.
std::string writeLevel(const Level& level);

// Sets "par" in the text of a readable level, and changes no other byte.
std::string withPar(std::string_view levelText, int par);

}  // namespace parsmith
