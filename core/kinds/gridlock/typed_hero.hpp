#pragma once

#include <vector>

#include "core/kinds/sliding/notation.hpp"

// Which car of a typed board is the hero, and which way it leaves.
namespace parsmith::gridlock {

inline constexpr int kClassicSide = 6;

bool isTypedCar(const sliding::TypedBlocks& typed, Symbol label);
// By its label. The board may not have it.
Symbol typedHero(const sliding::TypedBlocks& typed);
// It lies across the third row of six, or the middle of others, with a way out to the right.
bool isInClassicPlace(const sliding::TypedBlocks& typed, Symbol label);

std::vector<Marks> plausibleMarksOf(const Grid& grid, const Marks& known);

}  // namespace parsmith::gridlock
