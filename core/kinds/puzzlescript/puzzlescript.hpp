#pragma once

#include "core/kind/language.hpp"

namespace parsmith::puzzlescript {

// Games written in PuzzleScript.
LanguagePtr language();
// Sokoban collections, as .xsb and .sok files have them. Their levels are those of assets/games/sokoban.txt.
LanguagePtr sokobanLanguage();

// That of the text's first line, for a line that is added to it.
std::string_view lineEndingOf(std::string_view text);
// Of all the levels in one file.
inline constexpr long long kMostCellsInFile = 20'000'000;

}  // namespace parsmith::puzzlescript
