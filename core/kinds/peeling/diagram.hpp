#pragma once

#include "core/kinds/peeling/blocking.hpp"
#include "core/model/scene.hpp"

namespace parsmith::peeling {

inline constexpr Colour kBlame{0xFF5F52};

// Round 0 is for pieces that never leave.
Colour colourOfRound(int round);
// The blocking graph, a row for each round. There must be no knot.
Scene drawRounds(const Blocking& blocking);

}  // namespace parsmith::peeling
