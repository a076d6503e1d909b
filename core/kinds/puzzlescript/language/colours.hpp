#pragma once

#include <optional>
#include <string_view>

#include "core/model/scene.hpp"

namespace parsmith::puzzlescript {

// By its name or its number from 1, in lower case.
std::optional<int> paletteCalled(std::string_view word);
// A colour's name in lower case, or a hex code of 3, 4, 6 or 8 digits.
std::optional<Colour> colourCalled(std::string_view word, int palette);

}  // namespace parsmith::puzzlescript
