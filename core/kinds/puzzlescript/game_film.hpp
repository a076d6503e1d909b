#pragma once

#include <functional>
#include <vector>

#include "core/kind/position.hpp"
#include "core/kinds/puzzlescript/engine/watch.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// One move, with each of its `again` turns in order. `before` is asked only for frames that are shown.
Film filmOf(RuleBookPtr book, std::function<Board()> before, std::vector<Event> events);

}  // namespace parsmith::puzzlescript
