// Random edits to a designer's own game, and what each must leave as it was.
#pragma once

#include <string>
#include <string_view>

#include "core/base/rng.hpp"
#include "core/kind/game_source.hpp"
#include "core/kind/language.hpp"

namespace parsmith::test {

const Language& gameLanguage();
GameSourcePtr gameFrom(std::string_view text);
// By its id.
const Starter& starterCalled(std::string_view id);

// One that the editor could ask for. The game must not be broken.
GameEdit randomEdit(const GameSource& game, Rng& rng);
// What `after` has that the edit does not account for, or empty.
std::string faultInEdit(const GameSource& before, const GameEdit& edit, const GameSource& after);

}  // namespace parsmith::test
