#pragma once

#include <string>
#include <string_view>

#include "core/kind/language.hpp"
#include "core/kinds/puzzlescript/language/sections.hpp"

namespace parsmith::puzzlescript {

struct Reading {
  Script script;
  // Null if an error leaves it open how the game plays.
  KindPtr kind;
  Sections sections;
};

// `known` is used again if its rules are the text's. It may be null, or of any sort.
Reading readScript(std::string_view text, const KindPtr& known);
// From what Kind::rules gave.
Result<KindPtr> loadRules(std::string_view rules);

}  // namespace parsmith::puzzlescript
