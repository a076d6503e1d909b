#pragma once

#include "editor/batch/importer.hpp"

namespace parsmith::ui {

// Shows a text beside the board that it gives, and asks how to read it. The importer must have such a
// question.
void drawReadingDialog(editor::Importer& importer);

}  // namespace parsmith::ui
