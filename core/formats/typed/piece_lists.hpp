#pragma once

#include <cstddef>
#include <optional>

#include "core/base/result.hpp"
#include "core/formats/typed/draft.hpp"
#include "core/formats/typed/lines.hpp"

namespace parsmith::typed {

// A name, the board's side, a piece to a line, and a full stop, as in jams.txt.
struct PieceList {
  // Empty if it starts with the side.
  std::string_view title;
  Result<Draft> draft;
  // The index of the line after it.
  std::size_t end = 0;
};
std::optional<PieceList> pieceListAt(const Lines& lines, std::size_t start, const Catalog& kinds);

}  // namespace parsmith::typed
