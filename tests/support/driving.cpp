#include "tests/support/driving.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace parsmith::test {

bool eventually(const std::function<bool()>& condition) {
  for (const double deadline = now() + 60; now() < deadline;
       std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    if (condition()) return true;
  }
  return false;
}

void finishReading(editor::Workspace& workspace) {
  workspace.files().suspect();
  REQUIRE(eventually([&] {
    workspace.update(0);
    return !workspace.files().busy();
  }));
}

void openFiles(editor::Workspace& workspace, const Names& paths) {
  workspace.opener().open(paths);
  finishReading(workspace);
}

void finishGrading(editor::Workspace& workspace) {
  finishReading(workspace);
  REQUIRE(eventually([&] {
    workspace.update(0);
    return workspace.tabs().active()->report() != nullptr && !workspace.grading().grader().busy();
  }));
}

void answer(editor::Workspace& workspace, const std::string& label) {
  const editor::Question* question = workspace.prompts().question();
  REQUIRE(question != nullptr);
  const auto found = std::ranges::find(question->answers, label, &editor::Question::Answer::label);
  REQUIRE_MESSAGE(found != question->answers.end(), question->title);
  workspace.prompts().answer(found - question->answers.begin());
}

void drag(editor::Tab& tab, std::string_view tool, const std::vector<Point>& cells, bool erasing) {
  std::vector<Vec> points(cells.size());
  std::ranges::transform(cells, points.begin(), Vec::centreOf);
  dragAlong(tab, tool, points, erasing);
}

void dragAlong(editor::Tab& tab, std::string_view tool, const std::vector<Vec>& points, bool erasing) {
  tab.begin(editor::beginStroke(
      tab.level(), {tool, points.front(), erasing, tab.selection(), tab.paintMode(), tab.view()}));
  for (const Vec point : points) tab.moveStroke(point);
  tab.endStroke();
}

}  // namespace parsmith::test
