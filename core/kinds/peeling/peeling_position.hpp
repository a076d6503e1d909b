#pragma once

#include "core/kind/position.hpp"
#include "core/kinds/peeling/peeling_kind.hpp"

namespace parsmith::peeling {

PositionPtr startPosition(const PeelingKind& kind, const Level& level);

}  // namespace parsmith::peeling
