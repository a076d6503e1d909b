#pragma once

#include <string_view>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/puzzlescript/engine/watch.hpp"
#include "core/kinds/puzzlescript/language/levels.hpp"
#include "core/model/level.hpp"

// Each rule is a mechanic: rule:LINE, and rule:NAME too if it has one.
namespace parsmith::puzzlescript {

// The one to show comes first.
Names idsOf(const WrittenRule& rule);
// Of the rules that fired.
Names idsIn(const std::vector<Event>& events, const Game& game);
// By Rule::source. Several rules may share a name.
std::vector<bool> rulesCalled(std::string_view id, const Game& game);
// With none on the board.
std::vector<Mechanic> allMechanics(const Game& game);
std::vector<Mechanic> mechanicsOn(const Board& board, const Game& game);

}  // namespace parsmith::puzzlescript
