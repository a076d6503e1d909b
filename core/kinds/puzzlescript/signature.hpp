#pragma once

#include "core/kind/level_signature.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// Levels of different games are never copies, and a turned level is none where the rules have an up or a
// left.
SignaturePtr signatureOf(const Level& level, const RuleBook& book);

}  // namespace parsmith::puzzlescript
