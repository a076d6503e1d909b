#include "tests/support/cubes.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "cube: draw across a cut seam and on the 3D cube, scramble, and fix par") {
  start({home.write("c.level.json", textOf(blankCube(3)))});
  dragCells({{1, 4}, {-2, 4}});
  const auto onCube = [&](const char* cell) { return expect(std::string("facet:") + cell).box.centre(); };
  dragPoints({onCube("4,1"), onCube("5,1"), onCube("7,3"), onCube("7,4")});
  expectPainted("solid");
  click("helper:scramble");
  expect("notice", "Scrambled 5 pieces");
  expect("view:scramble", "selected");
  click("fix-par");
  expect("notice", "into c.level.json");

  const Level saved = savedLevel("c.level.json");
  CHECK(rowsOf(saved, "tiles") == Names{"...000......", "...02a......", "...000......", "000000050000",
                                        "a8000001002a", "000000000000", "...000......", "...000......",
                                        "...000......"});
  CHECK(saved.par > 0);
  CHECK(saved.par == grade(saved, Thoroughness::Par).par());
}

TEST_CASE_FIXTURE(EditorWindow, "cube: a loose end turns the cube to itself, is joined, and the net folds") {
  start({home.write("c.level.json", textOf(blankCube(3)))});
  click("tool:end");
  dragCells({{10, 4}});
  expect("warning:0", "Back, row 2, column 2");
  expectGone("facet:10,4");
  click("warning:0");
  expect("facet:10,4");
  click("helper:join");
  expect("verdict", "Solvable");
  click("side:Bottom");
  expect("facet:4,7");
  click("fold");
  expect("facet:4,1");
  expect("facet:10,4");
  CHECK(expect("fold-state").text == "0%");
  expectPainted("solid");
}

TEST_CASE_FIXTURE(EditorWindow, "cube: play on the 3D cube, where a drag only turns the view") {
  start();
  click("new:cube");
  click("mode:play");
  const Vec before = expect("facet:4,4").box.centre();
  dragWidget("facet:4,4", before + Vec{30, 0});
  CHECK(expect("facet:4,4").box.centre().x > before.x + 5);
  for (int clicks = 0; clicks < 4; ++clicks) click("facet:4,4");
  expect("banner", "Solved at par");
}

}  // namespace
}  // namespace parsmith::test
