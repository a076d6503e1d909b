#pragma once

#include "core/kinds/chain/dots.hpp"

namespace parsmith::chain {

// For each dot, how long ago it popped, in links of the chain. Below 0 it is live.
using Ages = std::vector<float>;
// By then nothing is left to see but a trace.
inline constexpr float kLongAgo = 1.6F;

// With `numbered`, as the designer sees it.
Scene drawField(const std::vector<Dot>& dots, const Ages& ages, bool numbered);
// Rings, who pops whom, close calls and roots.
std::vector<Shape> drawWeb(const std::vector<Dot>& dots, const Web& web);
std::vector<Shape> drawReach(const Dot& dot);
std::vector<Shape> drawHalos(const std::vector<Dot>& dots, const PieceSet& which, Colour colour);
Scene dotPicture(int size);

}  // namespace parsmith::chain
