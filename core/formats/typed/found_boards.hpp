#pragma once

#include <optional>
#include <vector>

#include "core/formats/typed/draft.hpp"
#include "core/formats/typed/preamble.hpp"

namespace parsmith {

struct TypedBoards {
  std::vector<BoardLine> boards;
  // One for each thing that could not be read, or is in doubt. They do not stop the rest.
  std::vector<Error> errors;
  // What the boards could be whose kind is not clear. Each of those is among the errors.
  Kinds candidates;
  // Of the first board that is in doubt or, if none is, of the first.
  std::optional<ReadingSummary> summary;

  // Settles how the draft is read. Every form of text ends here.
  void add(Result<typed::Draft> draft, typed::Preamble preamble, const typed::Guesser& guesser);
};

}  // namespace parsmith
