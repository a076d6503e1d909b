#include "tests/ui/desktop.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "work that was never saved is offered back after a kill") {
  start();
  click("new:gridlock");
  click("tool:wall");
  dragCells({{5, 2}});
  expect("verdict", "Unsolvable");
  expect("backed-up");
  start();
  click("answer:Restore");
  expect("verdict", "Unsolvable");
}

TEST_CASE_FIXTURE(EditorWindow, "a dropped picture is placed, and then drawn over") {
  start();
  click("new:gridlock");
  drop(home.write("sketch.bmp", stripedBitmap({40, 40})));
  const Box before = expect("tracing").box;
  dragCells({{0, 0}, {1, 0}});
  CHECK(expect("tracing").box.min.x > before.min.x + 20);
  expectDisabled("undo");
  click("tracing-place");
  dragCells({{0, 0}, {1, 0}});
  expect("undo");
  click("tracing-remove");
  expectGone("tracing");
}

TEST_CASE_FIXTURE(EditorWindow, "the theme and the interface size are remembered, and the keys are listed") {
  start();
  const float usual = expect("open").box.size().y;
  click("menu:View");
  click("menu:light-theme");
  click("menu:View");
  click("menu:Interface Size");
  click("menu:scale:150");
  frameCount();
  CHECK(mentions(home.read(".config/parsmith/settings.json"), "\"lightTheme\": true"));
  start();
  CHECK(expect("open").box.size().y == doctest::Approx(1.5 * usual));
  expectPainted("open");
  click("menu:Help");
  click("menu:shortcuts");
  expect("modal", "Shortcuts");
  press("Escape");
  expectGone("modal");
}

TEST_CASE_FIXTURE(EditorWindow,
                  "an outside change shows with no input, and a name in hand does not undo it") {
  Level level = sample("First jam");
  start({home.write("a.level.json", textOf(level))});
  click("name:1");
  frameCount();
  level.name = "Theirs";
  home.write("a.level.json", textOf(level));
  expect("name:1", "Theirs");
  hoverCell({0, 0});
  frameCount();
  expect("name:1", "Theirs");
  expect("fix-par-reason", "already has the right par");
}

TEST_CASE_FIXTURE(EditorWindow, "the key for search writes nothing, and Fix Par has its own") {
  Level level = sample("First jam");
  level.par = 9;
  start({home.write("a.level.json", textOf(level))});
  expect("fix-par");
  press("ctrl+f");
  CHECK(savedLevel("a.level.json").par == 9);
  press("ctrl+shift+j");
  CHECK(savedLevel("a.level.json").par == 5);
}

TEST_CASE_FIXTURE(EditorWindow, "a generated level that was opened to edit is not closed unasked") {
  start();
  click("page:generator");
  click("generate-start");
  click("generated:0-edit");
  click("level:1-close");
  click("answer:Cancel");
  expect("level:1", "*");
}

TEST_CASE_FIXTURE(EditorWindow, "a file that is dropped on any dialog opens once that is closed") {
  start();
  click("new:gridlock");
  std::string button = "shortcuts-close";
  SUBCASE("a sheet") { press("ctrl+slash"); }
  SUBCASE("a file dialog") {
    press("ctrl+s");
    button = "files-cancel";
  }
  expect(button);
  drop(home.write("a.level.json", textOf(sample("First jam"))));
  expect("notice", "a.level.json");
  expectGone("level:2");
  click(button);
  expect("level:2", "First jam");
}

TEST_CASE_FIXTURE(EditorWindow, "emoji and rare characters outlast clicking, typing, copying and pasting") {
  Level level = sample("First jam");
  level.name = "🚗𠮷\uE000\uFFFC";
  putOnKeyboard(display(), U'🧩');
  start({home.write("a.level.json", textOf(level))});
  click("name:1");
  press("End");
  expectDisabled("undo");
  type("a🧩");
  expect("name:1", level.name + "a🧩");
  putOnClipboard("𩸽\uE001🔥");
  press("ctrl+v");
  press("BackSpace");
  const std::string name = level.name + "a🧩𩸽\uE001";
  press("ctrl+a");
  press("ctrl+c");
  CHECK(clipboardText() == name);
  press("ctrl+s");
  CHECK(savedLevel("a.level.json").name == name);
}

TEST_CASE_FIXTURE(EditorWindow, "the file dialog keeps a name that has an emoji or is not UTF-8") {
  const std::string name = "🚗 caf\xE9.level.json";
  start({home.write(name, textOf(sample("First jam")))});
  click("turn-left");
  press("ctrl+shift+s");
  click("files-name");
  click("files-accept");
  CHECK(savedLevel(name).fieldOr<std::string>("exit") == "up");
}

}  // namespace
}  // namespace parsmith::test
