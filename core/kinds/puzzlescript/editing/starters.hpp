#pragma once

#include <span>

#include "core/kind/language.hpp"

namespace parsmith::puzzlescript {

// The games of assets/games/starters, in the order of their files.
std::span<const Starter> starterGames();
// That of the last, which has no rules.
KindPtr plainGameKind();

}  // namespace parsmith::puzzlescript
