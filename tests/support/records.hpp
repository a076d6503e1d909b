#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/base/rng.hpp"
#include "core/kind/position.hpp"
#include "core/model/level.hpp"

namespace parsmith::test {

// A level's file, and what was done there.
using Played = std::pair<std::string, Names>;
// The text of a record, with an event every two seconds. `more` is further members of each level.
std::string recordOf(const std::string& player, const std::vector<Played>& levels,
                     const std::string& more = "");

// So many random moves, undos and restarts, or fewer if they win.
Names wanderFrom(const PositionPtr& start, int events, Rng& rng);

}  // namespace parsmith::test
