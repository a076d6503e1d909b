#pragma once

#include "core/kind/position.hpp"
#include "core/kinds/chain/dots.hpp"

namespace parsmith::chain {

PositionPtr startPosition(std::vector<Dot> dots);
// The dot whose edge is nearest, if the point is on it or just outside; or -1.
int dotAt(const std::vector<Dot>& dots, Vec point);
Solution solutionOfTaps(const std::vector<int>& taps);

}  // namespace parsmith::chain
