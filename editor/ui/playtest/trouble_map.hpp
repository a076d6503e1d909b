#pragma once

#include "core/model/level.hpp"
#include "core/playtest/trouble.hpp"

namespace parsmith::ui {

// The board as players met it, with where their runs went badly, and a key under it.
void drawTroubleMap(const Level& level, const std::vector<Trouble>& troubles, Box box);

}  // namespace parsmith::ui
