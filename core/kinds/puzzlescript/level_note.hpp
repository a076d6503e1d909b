#pragma once

#include <string_view>

#include "core/kind/language.hpp"

// A comment that holds what a level file would: "parsmith: name Moat; par 3; require rule:leap".
namespace parsmith::puzzlescript {

bool isLevelNote(std::string_view comment);
// `offset` is that of the comment in its file.
void readLevelNote(std::string_view comment, std::size_t offset, int line, ScriptLevel& level);

}  // namespace parsmith::puzzlescript
