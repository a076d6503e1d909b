#pragma once

#include <string>
#include <vector>

#include "core/kinds/puzzlescript/search/route_facts.hpp"

namespace parsmith::puzzlescript {

// "leap", or "the Player/Crate rule (line 78)".
std::string ruleName(const WrittenRule& rule);

// What a strategy does, in a few clauses that tell it from all the others.
std::string sentenceOf(const Facts& signature, const std::vector<Facts>& all, const std::vector<Fact>& facts,
                       const Game& game, const Board& start);

}  // namespace parsmith::puzzlescript
