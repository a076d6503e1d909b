#pragma once

#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"

// Seeded boards, not all of them valid. Blocks are added until `gaps` cells are left, or no more fit.
namespace parsmith::test {

// Gridlock or klotski, with any of its mechanics.
Level randomSlidingLevel(Rng& rng, const Kind& kind, Area board, int gaps);
// The same klotski level after a few moves, with some blocks' goals where they were, or nearly.
Level withRandomGoals(Rng& rng, Level level);
// Klotski whose rules are mostly the same in a mirror, and otherwise only just not.
Level randomMirroredLevel(Rng& rng, const Kind& kind, Area board, int gaps);

}  // namespace parsmith::test
