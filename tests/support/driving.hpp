#pragma once

#include <functional>

#include "editor/session/workspace.hpp"

namespace parsmith::test {

// Polls. The minute after which it gives up is there to end a hung test, not to time anything.
bool eventually(const std::function<bool()>& condition);
// Runs frames until all that was asked for has been read, and the open files have been looked at afresh.
void finishReading(editor::Workspace& workspace);
void openFiles(editor::Workspace& workspace, const Names& paths);
// Runs frames until the level in front is fully graded.
void finishGrading(editor::Workspace& workspace);
// Presses the button with that label in the open question.
void answer(editor::Workspace& workspace, const std::string& label);
// A drag through the centres of these cells.
void drag(editor::Tab& tab, std::string_view tool, const std::vector<Point>& cells, bool erasing = false);

// The same, in board units.
void dragAlong(editor::Tab& tab, std::string_view tool, const std::vector<Vec>& points, bool erasing = false);

}  // namespace parsmith::test
