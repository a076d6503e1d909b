#pragma once

#include <string>

#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// `rules` is the text that the game was read from, up to its levels.
KindPtr kindOf(RuleBookPtr book, std::string rules);

}  // namespace parsmith::puzzlescript
