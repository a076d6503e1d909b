#pragma once

#include <string_view>

#include "core/formats/typed/found_boards.hpp"

// Boards as people type them, keep them in spreadsheets, and paste them.
namespace parsmith {

TypedBoards readTypedBoards(std::string_view text, typed::Guesser guesser);

}  // namespace parsmith
