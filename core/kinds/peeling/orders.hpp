#pragma once

#include "core/kinds/peeling/blocking.hpp"
#include "core/search/budget.hpp"
#include "core/search/count.hpp"

namespace parsmith::peeling {

// In how many orders the pieces can leave. There must be no knot.
Count countOrders(const Blocking& blocking, Budget& budget);

}  // namespace parsmith::peeling
