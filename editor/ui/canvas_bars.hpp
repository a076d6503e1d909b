#pragma once

#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {

// The mode switch, and the buttons of the mode.
void drawToolbar(const Context& context, Box bar);
// One line over the board that says what is going on there.
void drawBanner(const Context& context, Box strip);

}  // namespace parsmith::ui
