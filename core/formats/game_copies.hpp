// Copies of a designer's own game, with other levels in them.
#pragma once

#include <string>
#include <vector>

#include "core/analysis/generate/result.hpp"
#include "core/formats/source.hpp"
#include "core/kind/game_edit.hpp"

namespace parsmith {

// The bytes of a game's file after the edit.
Result<std::string> editedGame(const Source& game, const GameEdit& edit);

// With their pars, and without what a game's text has no place for.
std::vector<Level> levelsForGame(const GenerationResult& generation);

}  // namespace parsmith
