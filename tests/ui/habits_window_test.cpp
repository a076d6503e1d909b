#include <filesystem>
#include <set>

#include "core/platform/linux/run_program.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

struct Desk : EditorWindow {
  std::string open(const std::string& name) const {
    return home.write(name, textOf(gridlock({"...B", "AA.B", "....", "...."}, {})));
  }
};

TEST_CASE_FIXTURE(Desk,
                  "a variant is made from a tab's menu, changed, compared, and taken back in the history") {
  start({open("puzzle-a.level.json")});
  rightClick("level:1");
  click("menu:duplicate");
  click("tool:wall");
  dragCells({{3, 2}});
  expect("verdict", "Unsolvable");
  runCommand("side comp");
  expect("compared:Verdict", "Solvable | Unsolvable");
  expect("compared:Par", "2 | –");
  click("compare-close");
  click("dock:history");
  click("history:0");
  expect("par", "Par 2");
  click("history:1");
  expect("verdict", "Unsolvable");
}

TEST_CASE_FIXTURE(Desk, "a comparison tells strategies that are ruled out from mechanics that are required") {
  Level level = sample("The side door");
  level.require.clear();
  start({home.write("door.level.json", textOf(level))});
  rightClick("strategy:0");
  click("menu:rule-out");
  press("ctrl+d");
  press("ctrl+shift+d");
  expect("compared:Not intended", "Exists | Exists");
  expect("compared:Required", "– | –");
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

TEST_CASE_FIXTURE(Desk, "Shift-click draws a line, Alt-click picks a tool, and the shapes have keys") {
  start({home.write("open.level.json", textOf(gridlock({".....", "AA...", ".....", ".....", "....."}, {})))});
  click("tool:wall");
  dragCells({{0, 0}});
  clickCellWith("shift", {2, 0});
  click("tool:select");
  clickCellWith("alt", {1, 0});
  expect("tool:wall", "selected");
  press("shift+h");
  expect("paint-mode:hollow", "selected");
  dragCells({{2, 2}, {4, 4}});
  press("ctrl+s");
  CHECK(rowsOf(savedLevel("open.level.json"), "tiles") == Names{"###..", ".....", "..###", "..#.#", "..###"});
}

TEST_CASE_FIXTURE(Desk, "a trackpad pans both ways, once the wheel is not for zooming") {
  start({open("puzzle-a.level.json")});
  const auto boardAfter = [&](int button) {
    scroll(button);
    frameCount();
    return expect("board").box;
  };
  runCommand("scrolling moves");
  hoverCell({2, 2});
  const Box usual = expect("board").box;
  CHECK(boardAfter(5) == usual.movedBy({0, -40}));
  CHECK(boardAfter(7) == usual.movedBy({-40, -40}));
  runCommand("scrolling moves");
  CHECK(boardAfter(4).size().x > usual.size().x + 10);
}

TEST_CASE_FIXTURE(Desk, "no two commands share a key, and those of submenus can be searched for") {
  start({open("puzzle-a.level.json")});
  const auto expectNoClash = [&] {
    std::set<std::string> keys;
    for (const auto& [id, mark] : marksStarting("key:")) CHECK_MESSAGE(keys.insert(mark.text).second, id);
    CHECK(keys.size() > 30);
  };
  expectNoClash();
  runCommand("flip left");
  expect("undo");
  runCommand("export svg");
  expect("modal", "picture");
  click("files-accept");
  CHECK(eventually([&] { return mentions(home.read("puzzle-a-picture.svg"), "<svg"); }));
  runCommand("new game pushing");
  rightClick("game-level:3");
  click("menu:entry-delete");
  expectGone("game-level:3");
  expectNoClash();
  putOnClipboard("AA.\n...\n...\n\n...\nAA.\n...\n");
  press("ctrl+shift+v");
  expect("batch-summary");
  expectNoClash();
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
