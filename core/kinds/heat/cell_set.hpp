#pragma once

#include "core/base/bit_set.hpp"

namespace parsmith::heat {

inline constexpr int kLargestSide = 32;
using CellSet = BitSet<kLargestSide * kLargestSide / 64>;

}  // namespace parsmith::heat
