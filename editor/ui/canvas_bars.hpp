#pragma once

#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {

// The mode switch, and the buttons of the mode.
void drawToolbar(const Context& context, Box bar);
// One line over the board that says what is going on there.
void drawBanner(const Context& context, Box strip);

// The paint modes, the switch for routes and their legend, in a row cut from the foot of `box`.
void drawOptions(const Context& context, Box& box);

}  // namespace parsmith::ui
