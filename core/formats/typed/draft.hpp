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
};

}  // namespace parsmith::typed
