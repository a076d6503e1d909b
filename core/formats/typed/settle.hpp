#pragma once

#include <vector>

#include "core/formats/typed/draft.hpp"

namespace parsmith::typed {

// The Read as step. It reads the draft's cells again as the guesser's `as` and the board's own settings say.
// Where that leaves one plausible reading, the draft gets it, and notes of what was assumed. Where it leaves
// several, the draft gets a doubt. Its summary is filled in then, or if it is to be `summarised`.
void settle(Draft& draft, const std::vector<Setting>& settings, Guesser guesser, bool summarised = false);

}  // namespace parsmith::typed
