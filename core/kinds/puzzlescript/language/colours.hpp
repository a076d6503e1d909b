#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/scene.hpp"

namespace parsmith::puzzlescript {

// By its name or its number from 1, in lower case.
std::optional<int> paletteCalled(std::string_view word);
// A colour's name in lower case, or a hex code of 3, 4, 6 or 8 digits.
std::optional<Colour> colourCalled(std::string_view word, int palette);

// Hex codes need no space between them.
std::vector<std::string> colourWordsIn(std::string_view line);
// Every colour that has a name.
std::vector<Colour> coloursOf(int palette);
// Its name, or else its hex code.
std::string wordForColour(Colour colour, int palette);

}  // namespace parsmith::puzzlescript
