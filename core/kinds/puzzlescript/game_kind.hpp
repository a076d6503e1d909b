#pragma once

#include <string>

#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// `rules` is the text that the game was read from, up to its levels.
KindPtr kindOf(RuleBookPtr book, std::string rules);
// Of a kind that was made so.
const RuleBookPtr& bookOf(const Kind& kind);

}  // namespace parsmith::puzzlescript
