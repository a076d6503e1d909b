#pragma once

#include "editor/tabs/variants.hpp"

namespace parsmith::ui {

// Returns whether it stays open.
bool drawComparison(editor::Comparison& comparison, bool showsRoutes);

}  // namespace parsmith::ui
