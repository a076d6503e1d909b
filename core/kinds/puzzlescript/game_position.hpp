#pragma once

#include "core/kind/position.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

PositionPtr startPosition(const RuleBookPtr& book, const Level& level);
// As Kind::pressKeys, with PuzzleScript's own undo, restart and ticks.
Result<PositionPtr> pressKeys(const RuleBookPtr& book, const Level& level, std::string_view keys,
                              Budget& budget);

}  // namespace parsmith::puzzlescript
