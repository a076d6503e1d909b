#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "heat: one click closes the sample's shortcut, and one undo opens it again") {
  start({home.write("h.level.json", textOf(sample("The back door")))});
  expect("status:metal", "Bypassed");
  click("quick-repair");
  expect("status:metal", "Forced");
  click("undo");
  expect("status:metal", "Bypassed");
  click("choose-repair");
  expectPainted("repair:0");
  click("repair:1");
  expect("status:metal", "Forced");
}

TEST_CASE_FIXTURE(EditorWindow, "the what-if map tells what a click would do, until spoilers are hidden") {
  start();
  click("new:gridlock");
  click("tool:wall");
  expect("what-if-map", "36 cells");
  hoverCell({5, 2});
  expect("what-if-words", "becomes unsolvable");
  hoverCell({3, 1});
  expect("what-if-words", "Right-click to erase: Par goes down by 1");
  click("spoilers");
  expectDisabled("what-if-map");
  expectGone("strategy:0");
}

TEST_CASE_FIXTURE(EditorWindow, "mark a strategy as not intended, close it, and require a finer fact") {
  start({home.write("a.level.json",
                    textOf(heatLevel({".......", "...#...", "S..#..C", "...#...", "......."}, 3)))});
  click("not-intended:0");
  expect("status:mark:0", "Exists");
  expect("not-intended:0", "marked");
  click("quick-repair");
  expect("status:mark:0", "Gone");
  press("ctrl+s");
  expect("notice", "a.level.json");
  CHECK(savedLevel("a.level.json").notIntended.size() == 1);
  press("ctrl+z");
  click("unmark:0");
  click("finer-intent");
  click("require:pass/up@3,2");
  expect("status:pass/up@3,2", "Bypassed");
}

}  // namespace
}  // namespace parsmith::test
