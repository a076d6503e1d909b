#pragma once

#include <string>
#include <vector>

#include "core/kinds/puzzlescript/search/route_facts.hpp"

namespace parsmith::puzzlescript {

// "leap", or "the Player/Crate rule (line 78)".
std::string ruleName(const WrittenRule& rule);

// What a strategy does. Of a long list, it leaves out first what all strategies have in `shared`.
std::string sentenceOf(const Facts& signature, const Facts& shared, const std::vector<Fact>& facts,
                       const Game& game, const Board& start);

}  // namespace parsmith::puzzlescript
