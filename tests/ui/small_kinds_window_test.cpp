#include "core/kind/kind.hpp"
#include "core/model/items.hpp"
#include "tests/support/built_in.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow,
                  "tilt: paint, remove an idle tile, fix par, and play by keys and by dragging") {
  start({home.write("t.level.json", textOf(findKind("tilt")->starter()))});
  click("tool:marble-red");
  click("variant:marble-blue");
  dragCells({{5, 0}});
  expect("verdict", "Unsolvable");
  press("ctrl+z");
  click("tool:pit");
  dragCells({{5, 5}});
  expect("warning:0", "is idle");
  click("quick-repair");
  expect("notice", "Take away the pit");
  click("fix-par");
  expect("notice", "into t.level.json");
  CHECK(savedLevel("t.level.json").par == 2);
  click("mode:play");
  press("Right");
  dragCells({{2, 1}, {2, 3}});
  expect("banner", "Solved at par");
}

TEST_CASE_FIXTURE(EditorWindow, "chain: place a dot, drag it into a close call, and pop the field") {
  start();
  click("new:chain");
  expect("par", "Par 2");
  click("tool:normal");
  dragCells({{11, 1}});
  expect("par", "Par 3");
  dragCells({{11, 1}, {8, 3}});
  expect("warning:0", "cannot see");
  dragCells({{8, 3}}, 3);
  expect("par", "Par 2");
  click("mode:play");
  dragPoints({pointOnBoard({4.1F, 6})});
  dragPoints({pointOnBoard({3.7F, 14})});
  expect("banner", "Solved at par");
}

TEST_CASE_FIXTURE(EditorWindow, "clear: draw a snake into a cycle, reverse it, and play with a blocked tap") {
  start();
  click("new:clear");
  click("tool:snake");
  dragCells({{0, 1}, {1, 1}, {1, 0}, {2, 0}, {2, 1}, {3, 1}});
  expect("warning:0", "Block 2 and snake 3 block each other");
  dragCells({{1, 0}});
  expect("par", "Par 4");
  expect("diagram");
  click("mode:play");
  for (const Point cell : {Point{1, 3}, {1, 0}, {4, 1}, {4, 3}, {1, 3}}) dragCells({cell});
  expect("banner", "Solved, 1 over par");
}

TEST_CASE_FIXTURE(EditorWindow, "clear: edit a layer beside the 3D view, and pull blocks out in 3D") {
  start({home.write("c.level.json", textOf(levelOf("clear", R"("depth": 2, "tiles": ["..", ".."])")))});
  dragCells({{0, 1}});
  click("view:1");
  click("variant:block-front");
  dragCells({{0, 0}, {0, 1}});
  expect("metric:depth", "2");
  expectPainted("solid");
  click("brick:0");
  expect("view:0", "selected");
  click("mode:play");
  click("brick:0");
  expectGone("brick:0");
  click("brick:1");
  expect("banner", "Solved at par");
}

TEST_CASE_FIXTURE(EditorWindow, "sky: drop and aim an arrow, require an order, fix par, and auto-solve") {
  start({home.write("s.level.json",
                    textOf(levelOf("sky", R"("arrows": [{"ring": 0, "angle": 0, "heading": "out"}])")))});
  dragPoints({pointOnBoard({7, 3.2F}), pointOnBoard({9, 3.2F})});
  expect("metric:reads", "3");
  click("tool:order");
  dragPoints({pointOnBoard({7, 3.2F}), pointOnBoard({7, 5.2F})});
  expect("status:before:1,0", "Forced");
  click("fix-par");
  expect("notice", "into s.level.json");
  CHECK(itemsOf(savedLevel("s.level.json"), "arrows").at(1).text("heading") == "cw");
  click("mode:play");
  click("play-solve");
  expect("banner", "Solved at par");
}

}  // namespace
}  // namespace parsmith::test
