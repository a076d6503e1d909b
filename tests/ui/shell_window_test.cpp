// What the window does whatever the kind: docking, files, long searches and rest.
#include <unistd.h>

#include <filesystem>

#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "panels are dragged, resized, closed and reopened, remembered, and reset") {
  start();
  click("new:gridlock");
  const Box usual = expect("panel:warnings").box;
  dragWidget("dock:warnings", expect("panel:palette").box.centre());
  expectGone("panel:palette");
  dragWidget("dock:intent", {640, 715});
  CHECK(expect("panel:intent").box.size().x > 1200);
  dragWidget("split0", {400, 300});
  CHECK(expect("panel:warnings").box.max.x == doctest::Approx(400).epsilon(0.02));
  click("dock:solution-close");
  expectGone("panel:solution");
  const Box moved = expect("panel:warnings").box;
  closeWindow();
  CHECK(waitForExit() == 0);

  start();
  click("new:klotski");
  CHECK((expect("panel:warnings").box.max - moved.max).length() < 2);
  expectGone("panel:solution");
  click("menu:View");
  click("menu:Panels");
  click("menu:view:solution");
  expect("panel:solution");
  click("menu:View");
  click("menu:reset-layout");
  expect("panel:palette");
  CHECK(expect("panel:warnings").box.min.x == usual.min.x);
  CHECK(expect("panel:warnings").box.max == usual.max);
}

TEST_CASE_FIXTURE(EditorWindow,
                  "dropped files open or say why not, and closing the window asks about unsaved work") {
  start();
  drop(home.write("bad.level.json", "{\n  oops"));
  expect("modal-text", "bad.level.json, line 2, column 3");
  click("answer:OK");
  drop(home.write("good.level.json", textOf(sample("First jam"))));
  expect("par", "Par 5");
  click("turn-left");
  closeWindow();
  click("answer:Cancel");
  expect("level:1", "First jam *");
  closeWindow();
  click("answer:Save");
  CHECK(waitForExit() == 0);
  CHECK(savedLevel("good.level.json").fieldOr<std::string>("exit") == "up");

  start();
  expect("exit:up", "selected");
  press("ctrl+w");
  click("recent:0");
  expect("exit:up", "selected");
}

TEST_CASE_FIXTURE(EditorWindow,
                  "the desktop's dialog is used if it works, and the built-in one if it fails") {
  const auto fakeDialog = [&](const std::string& script) {
    for (const char* name : {"bin/zenity", "bin/kdialog"}) {
      std::filesystem::permissions(home.write(name, "#!/bin/sh\n" + script + "\n"),
                                   std::filesystem::perms::owner_all);
    }
  };
  home.write("levels/b.level.json", textOf(sample("Side street")));
  fakeDialog("echo " + home.write("a.level.json", textOf(sample("First jam"))));
  start({}, {"PARSMITH_DIALOG=", "PATH=" + home.path("bin")});
  click("open");
  expect("level:1", "First jam");

  fakeDialog("exit 255");
  press("ctrl+o");
  click("file:levels");
  usleep(400'000);  // Any sooner would be a double click.
  click("file:b.level.json");
  click("files-accept");
  expect("level:2", "Side street");
}

TEST_CASE_FIXTURE(EditorWindow,
                  "a long search can be cancelled, keeps its win and its bounds, and offers to try longer") {
  start({home.write("hard.level.json", textOf(hardLevel(*findKind("klotski"))))});
  expect("verdict", "Solvable");
  dragPoints({expect("cancel-search").box.centre()});
  expectGone("cancel-search");
  expect("par", "–");
  expectDisabled("fix-par");
  click("try-longer");
  expect("cancel-search");
}

TEST_CASE_FIXTURE(EditorWindow, "a name in another script loads its letters, and the window is still drawn") {
  start();
  Level level = sample("First jam");
  level.name = "Пробка 华容道";
  drop(home.write("a.level.json", textOf(level)));
  expect("level:1", level.name);
  expectPainted("level:1");
  expectPainted("board");
}

TEST_CASE_FIXTURE(EditorWindow, "typing replaces the suggested file name every time") {
  start();
  click("new:klotski");
  for (const std::string name : {"one", "two"}) {
    press("ctrl+shift+s");
    expect("files-name");
    type(name);
    press("Return");
    expect("notice", "Saved " + name + ".level.json");
  }
}

TEST_CASE_FIXTURE(EditorWindow, "levels whose tabs do not fit are reached from a list") {
  start();
  // One at a time, since many at once go to the batch.
  for (int i = 1; i <= 15; ++i) {
    drop(home.write(std::to_string(i) + ".level.json", textOf(sample("First jam"))));
    expect("level:" + std::to_string(i));
  }
  expectGone("level:2");
  click("all-levels");
  click("menu:level:2");
  expect("level:2");
}

TEST_CASE_FIXTURE(EditorWindow, "left alone, the editor draws nothing") {
  start({home.write("a.level.json", textOf(sample("First jam")))});
  expect("solver", "done");
  // However long the what-if map takes, rest must come after it.
  CHECK(eventually([&] {
    const long frames = frameCount();
    usleep(500'000);
    return frameCount() == frames;
  }));
}

}  // namespace
}  // namespace parsmith::test
