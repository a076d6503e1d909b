#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/board_lines.hpp"
#include "core/kind/catalog.hpp"

// Boards as people type them, keep them in spreadsheets, and paste them.
namespace parsmith {

struct TypedBoards {
  std::vector<BoardLine> boards;
  // One for each thing that could not be read. They do not stop the rest.
  std::vector<Error> errors;
  // What the boards could be whose kind is not clear. Each of those is among the errors.
  Kinds candidates;
};

// Every board is of `kind`, if that is given and the text does not say otherwise. `fallback` is only for
// those whose kind is not clear.
TypedBoards readTypedBoards(std::string_view text, const Catalog& kinds, const KindPtr& kind = nullptr,
                            const KindPtr& fallback = nullptr);

}  // namespace parsmith
