#pragma once

#include "core/model/schema.hpp"
#include "editor/ui/commands.hpp"

namespace parsmith::ui {

// Every key, taken from the commands and from the tools of the kind in front, if any. Returns whether it
// stays open.
bool drawShortcutsSheet(const Commands& commands, const Schema* schema);

}  // namespace parsmith::ui
