#pragma once

#include "editor/document/prompts.hpp"
#include "editor/tabs/tab.hpp"

namespace parsmith::ui {

// The keys that need no Ctrl.
void takeBoardKeys(editor::Tab& tab, editor::Prompts& prompts);

}  // namespace parsmith::ui
