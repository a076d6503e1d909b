#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/board_lines.hpp"
#include "core/kind/catalog.hpp"

// Levels in JSON among other text: alone, one after another, or in a list.
namespace parsmith::typed {

// Where in its first line, which is so long, the text starts a level or a list of them.
std::optional<std::size_t> jsonStart(std::string_view text, std::size_t lineLength);
// The length of the object that starts the text. One that is never closed ends where the next could start.
std::size_t objectLength(std::string_view text);

struct EmbeddedLevels {
  std::vector<Result<BoardLine>> levels;
  std::size_t length = 0;
};
// Reads as many as follow one another from the start of the text, which is at this place.
EmbeddedLevels readEmbeddedLevels(std::string_view text, TextPlace place, const Catalog& kinds);

}  // namespace parsmith::typed
