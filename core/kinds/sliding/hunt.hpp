#pragma once

#include <cstdint>
#include <optional>

#include "core/kinds/sliding/climber.hpp"

namespace parsmith::sliding {

// How many times the usual budget a hunt needs.
inline constexpr int kHuntingEffort = 3;

// Which designs a hunt spends its time on.
struct Hunt {
  // It drops those whose par is this far under the best.
  int reach = 0;
  // A design is varied this many more times for each move of par, and once less for so many positions, as
  // those take time to map.
  int triesPerMove = 0;
  int positionsPerTry = 0;
};

// For a par that few boards have, where a climb would stick on the first summit. It keeps many good designs,
// and varies the one that has had the least attention for its worth.
std::optional<Design> hunt(Climber& climber, Hunt plan, Budget& budget);

}  // namespace parsmith::sliding
