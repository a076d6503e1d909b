#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "heat: paint a level, see the bypass, wall it off, and see Forced") {
  start();
  click("new:heat");
  click("tool:metal");
  dragCells({{6, 3}});
  click("require:metal");
  expect("status:metal", "Bypassed");
  expect("warning:0", "without using the metal");
  expect("legend:intended");
  expect("legend:bypass");
  click("tool:stone");
  click("paint-mode:line");
  dragCells({{6, 0}, {6, 1}});
  expect("strategies", "A few ways through");
  click("paint-mode:rectangle");
  dragCells({{6, 6}, {7, 7}});
  expect("status:metal", "Forced");
  expect("strategy:0", "metal");
}

TEST_CASE_FIXTURE(EditorWindow, "heat: place, aim and move nodes, then require what was used") {
  start({home.write("h.level.json", textOf(heatLevel({"S.m.......", "..#.......", "..#......C"}, 3, 1)))});
  click("mode:play");
  dragCells({{4, 0}});
  expect("score", "1 node");
  dragCells({{4, 0}, {3, 0}});
  click("tool:prism");
  dragCells({{4, 2}, {4, 1}});
  expect("score", "2 nodes");
  dragCells({{4, 2}});
  expect("banner", "Solved at par");
  click("require-used");
  click("answer:Require them");
  expect("status:metal", "Forced");
  expect("status:prism", "Bypassed");
}

}  // namespace
}  // namespace parsmith::test
