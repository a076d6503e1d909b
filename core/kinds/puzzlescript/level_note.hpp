#pragma once

#include <string_view>

#include "core/kind/language.hpp"

// A comment that holds what a level file would: "parsmith: name Moat; par 3; require rule:leap".
namespace parsmith::puzzlescript {

bool isLevelNote(std::string_view comment);
// `offset` is that of the comment in its file.
void readLevelNote(std::string_view comment, std::size_t offset, int line, ScriptLevel& level);
// Empty if the comment is no note.
Names requireIn(std::string_view comment);

// Each key with its value, which is empty if the level has none.
std::vector<std::pair<std::string, std::string>> settingsOf(const Level& level);
// The note with that one setting changed, added or, for an empty value, taken out. A note that is left with
// none is empty, as it may be to begin with.
std::string withSetting(std::string_view note, std::string_view key, std::string_view value);
// Empty if there is nothing to say.
std::string noteOf(const Level& level);

}  // namespace parsmith::puzzlescript
