// A rule as the editor draws it, to and from its text.
#pragma once

#include <optional>
#include <string>

#include "core/kinds/puzzlescript/language/rule_syntax.hpp"

namespace parsmith::puzzlescript {

// Nothing for a rule that is random or rigid.
std::optional<RulePicture> pictureOf(const RuleSyntax& rule);
std::string textOf(const RulePicture& picture);
// "When Player moves into Crate, Crate moves the same way."
std::string sentenceOf(const RulePicture& picture, const GameDesign& design);

}  // namespace parsmith::puzzlescript
