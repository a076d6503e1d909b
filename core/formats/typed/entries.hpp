#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/typed/draft.hpp"
#include "core/formats/typed/lines.hpp"

// Lists of boards, one to a line. Each function takes views of `document`.
namespace parsmith::typed {

// What the lines of a list have in common.
struct ListStyle {
  // A word in the place of a number is then a mistake, and not a name.
  bool hasPars = false;
  // The numbers that start them count the boards, and are no pars.
  bool numbered = false;

  static ListStyle of(const Lines& lines);
};

// `par board states`, a board with a name before or after it, or several bare boards.
std::vector<Result<Draft>> readEntries(std::string_view document, const Line& line, const Guesser& guesser,
                                       ListStyle style);

tl::unexpected<Error> notABoard(TextPlace place, std::string_view word);
ParSlot slotOf(std::string_view document, std::string_view par);

}  // namespace parsmith::typed
