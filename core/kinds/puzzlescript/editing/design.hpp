#pragma once

#include <string_view>

#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// `rules` is the text that the book was read from.
GameDesign designOf(const RuleBook& book, std::string_view rules);
WinDesign designOf(const WinCondition& condition);

}  // namespace parsmith::puzzlescript
