#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow,
                  "gridlock: new level, draw blocks, wait for par, press Fix Par, read the file") {
  start();
  click("new:gridlock");
  expect("par", "Par 2");
  dragCells({{5, 0}, {5, 2}});
  dragCells({{4, 4}, {5, 4}});
  expect("par", "Par 4");
  expectPainted("board");
  expect("par-change", "par 3 → 4");
  click("fix-par");
  type("mine");
  press("Return");
  expect("notice", "par 4 into mine.level.json");
  CHECK(savedLevel("mine.level.json").par == 4);
  CHECK(rowsOf(savedLevel("mine.level.json"), "pieces") ==
        Names{".....C", "...B.C", "AA.B.C", "......", "....DD", "......"});
  expectDisabled("fix-par");

  click("tool:wall");
  dragCells({{4, 2}});
  expect("verdict", "Unsolvable");
  expectDisabled("fix-par");
  dragCells({{4, 2}}, 3);
  expect("par", "Par 4");
  click("undo");
  click("undo");
  click("undo");
  expect("saved-par", "no par saved");
  CHECK_FALSE(savedLevel("mine.level.json").par.has_value());
}

TEST_CASE_FIXTURE(EditorWindow,
                  "klotski: draw a shape, move the goal, change the metric, and fix par in an open file") {
  start({home.write("k.level.json",
                    textOf(klotski({"A...", "....", "....", "...."}, {0, 3}, {}, "\"par\": 9")))});
  expect("saved-par", "saved as 9");
  click("tool:shape");
  dragCells({{2, 0}, {2, 1}, {3, 1}});
  click("tool:goal");
  dragCells({{3, 3}});
  expect("par", "Par 2");
  click("moves:step");
  expect("par", "Par 6");
  click("fix-par");
  expect("notice", "edits and par 6");
  CHECK(savedLevel("k.level.json") ==
        klotski({"A.B.", "..BB", "....", "...."}, {3, 3}, {}, R"("par": 6, "moves": "step")"));
}

TEST_CASE_FIXTURE(EditorWindow, "a bypass is shown, watched and walled off, and Fix Par warns until then") {
  start({home.write("ice.level.json", textOf(gridlock({"....", "...B", "AA.B", "....", "...."},
                                                      {"...~", "....", "....", "....", "...."})))});
  expect("warning:0", "without using the ice");
  click("require:ice");
  expect("status:ice", "Bypassed");
  click("fix-par");
  expect("modal-text", "comes from");
  click("answer:Watch it");
  expect("replay-progress", "2 / 2");
  expect("move:0", "B down 2");
  dragWidget("scrubber", expect("scrubber").box.min);
  expect("replay-progress", "0 / 2");
  click("stop-watching");
  click("tool:wall");
  dragCells({{3, 4}});
  expect("status:ice", "Forced");
  click("strategy:0");
  expect("banner", "crosses the ice");
}

TEST_CASE_FIXTURE(EditorWindow, "play mode: drag, hint, undo, win with stars, reset and auto-solve") {
  start();
  click("new:gridlock");
  click("mode:play");
  dragCells({{0, 2}, {5, 2}});
  expect("score", "1 move ");
  dragCells({{3, 1}, {3, 4}});
  click("undo");
  expect("score", "1 move ");
  dragCells({{3, 1}, {3, 4}});
  dragCells({{1, 2}, {5, 2}});
  expect("banner", "Solved, 1 over par");
  expect("stars", "2");
  click("play-reset");
  click("play-hint");
  expect("banner", "Next: B");
  click("play-solve");
  expect("banner", "Solved at par");
  expect("stars", "0");
  click("mode:edit");
  expectDisabled("undo");
}

TEST_CASE_FIXTURE(EditorWindow, "resize by the frame, mirror, name, and copy a block into another level") {
  start({home.write("a.level.json", textOf(gridlock({"....", "AA..", "...."})))});
  dragPoints({pointOnBoard({1, 3.12F}), pointOnBoard({1, 4})});
  expect("height", "4");
  click("mirror-across");
  expect("exit:left", "selected");
  click("name:1");
  type("Be vewy");
  click("page:welcome");
  click("new:gridlock");
  click("tool:select");
  dragCells({{3, 1}});
  press("ctrl+c");
  click("level:1");
  expect("tool:block", "selected");
  click("paste");
  dragPoints({pointOnBoard({0.5F, 1})});
  click("save");
  expect("notice", "Saved a.level.json");
  CHECK(savedLevel("a.level.json") ==
        gridlock({"B...", "B.AA", "....", "...."}, {}, R"("exit": "left", "name": "Be vewy")"));
}

}  // namespace
}  // namespace parsmith::test
