#pragma once

#include <optional>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/model/level.hpp"

// The rules that a gridlock board must follow before it is played.
namespace parsmith::gridlock {

inline constexpr const char* kExit = "exit";

// Whether a block slides sideways. Nothing for a square or missing block.
std::optional<bool> slidesSideways(const Level& level, Symbol label);
// The side that the level names, or the default for its hero.
Direction exitOf(const Level& level);

void checkLayout(const Level& level, std::vector<Problem>& problems);

}  // namespace parsmith::gridlock
