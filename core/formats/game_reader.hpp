#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/board_lines.hpp"
#include "core/kind/catalog.hpp"

// The file that `export` writes for a game.
namespace parsmith {

// Its regions hold levels, where a pack's name their files.
bool looksLikeGameFile(std::string_view text);
std::vector<Result<BoardLine>> readGameFile(std::string_view text, const Catalog& kinds);

}  // namespace parsmith
