#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/analysis/report.hpp"

namespace parsmith {

enum class Role : std::uint8_t {
  Present,
  // The level does not require it, but no win does without it. That is proven.
  Needed,
  Required,
};

// A mechanic that a player has to learn, on one level. One that names a single piece is not that.
struct MechanicRole {
  // It is the same on every level of the game.
  std::string key;
  std::string label;
  Role role = Role::Present;
};

// For a valid level. It searches a little, by a measure that is the same on every machine.
std::vector<MechanicRole> rolesOn(const Level& level, const Report& report, Budget& budget);

}  // namespace parsmith
