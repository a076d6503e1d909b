#pragma once

#include <string_view>

#include "core/kind/game_source.hpp"

namespace parsmith::puzzlescript {

// As Language::open.
GameSourcePtr openGame(std::string_view text, const KindPtr& known);

}  // namespace parsmith::puzzlescript
