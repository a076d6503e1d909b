#pragma once

#include <optional>
#include <vector>

#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {

// A badge on each cell where a click would change something. It also says, in words, what one at the pointer
// would.
std::vector<Shape> whatIfMarks(const Context& context, std::optional<Vec> pointer,
                               const std::vector<Shape>& routes);
// Says what the marks that are now on the board mean.
void whatIfKey(const Context& context, Box row);
// The switch, at the right of the row.
void whatIfSwitch(const Context& context, Box& row);

}  // namespace parsmith::ui
