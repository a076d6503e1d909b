#include <filesystem>

#include "core/platform/linux/run_program.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

struct Desk : EditorWindow {
  std::string open(const std::string& name) const {
    return home.write(name, textOf(gridlock({"...B", "AA.B", "....", "...."}, {})));
  }
  void rightClick(const std::string& id) { dragPoints({expect(id).box.centre()}, 3); }
};

TEST_CASE_FIXTURE(Desk,
                  "a variant is made from a tab's menu, changed, compared, and taken back in the history") {
  start({open("puzzle-a.level.json")});
  rightClick("level:1");
  click("menu:duplicate");
  click("tool:wall");
  dragCells({{3, 2}});
  expect("verdict", "Unsolvable");
  press("ctrl+shift+p");
  type("side comp");
  press("Return");
  expect("compared:Verdict", "Solvable | Unsolvable");
  expect("compared:Par", "2 | –");
  click("compare-close");
  click("dock:history");
  click("history:0");
  expect("par", "Par 2");
  click("history:1");
  expect("verdict", "Unsolvable");
}

TEST_CASE_FIXTURE(Desk, "a selection has a menu and is nudged, and Tab gives the board the window") {
  start({open("puzzle-a.level.json")});
  click("tool:select");
  dragCells({{3, 0}});
  dragCells({{3, 0}}, 3);
  click("menu:turn-right");
  press("Down");
  press("Down");
  press("ctrl+s");
  CHECK(rowsOf(savedLevel("puzzle-a.level.json"), "pieces") == Names{"....", "AA..", "..BB", "...."});
  press("Tab");
  expectGone("panel:verdict");
  expect("brief-verdict", "Solvable, par 1");
  press("Tab");
  expect("panel:verdict");
}

TEST_CASE_FIXTURE(Desk, "the next start has the same levels open, but for one whose file has gone") {
  start({open("puzzle-a.level.json"), open("puzzle-b.level.json"), open("puzzle-c.level.json")});
  click("level:2");
  press("ctrl+q");
  REQUIRE(waitForExit() == 0);
  std::filesystem::remove(home.path("puzzle-a.level.json"));
  start();
  expect("level:2");
  expectGone("level:3");
  click("tool:wall");
  dragCells({{0, 3}});
  press("ctrl+s");
  CHECK(rowsOf(savedLevel("puzzle-b.level.json"), "tiles").back() == "#...");
}

TEST_CASE_FIXTURE(Desk, "shortcuts go by what is printed on German, French and Dvorak keyboards") {
  for (const std::string layout : {"de", "fr", "us(dvorak)"}) {
    CAPTURE(layout);
    const std::atomic<bool> stop = false;
    REQUIRE(runProgram({"setxkbmap", "-display", display(), layout}, stop).value().status == 0);
    start({open("puzzle-a.level.json")});
    const float usual = expect("board").box.size().x;
    press("ctrl+plus");
    frameCount();
    CHECK(expect("board").box.size().x > usual + 10);
    press("ctrl+minus");
    frameCount();
    CHECK(expect("board").box.size().x < usual + 2);
    click("turn-left");
    press("ctrl+z");
    expectDisabled("undo");
    press("ctrl+shift+p");
    type("zoom");
    press("ctrl+a");
    press("ctrl+c");
    CHECK(clipboardText() == "zoom");
    putOnClipboard("something else");
  }
}

}  // namespace
}  // namespace parsmith::test
