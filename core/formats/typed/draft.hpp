#pragma once

#include <optional>
#include <vector>

#include "core/formats/board_settings.hpp"
#include "core/formats/typed/cells.hpp"
#include "core/formats/typed/guess.hpp"

namespace parsmith::typed {

// A board that has been found, before the lines round it have had their say.
struct Draft {
  Guess guess;
  TextPlace place;
  Rows rows;
  std::vector<Setting> settings;
  std::optional<long long> states;
  std::optional<ParSlot> parSlot;
  std::vector<Problem> remarks;
  // The rows are a layer as a level file has it, which can be read in only one way.
  bool exact = false;
  // What the form of the text has shown, or has left in doubt.
  Marks marks;
  ReadingSummary summary;
};

}  // namespace parsmith::typed
