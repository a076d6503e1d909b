#include "tests/support/built_in.hpp"
#include "tests/support/game_edits.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/records.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

struct SmallWindow : EditorWindow {
  void expectNothingCutOff() {
    for (const auto& [id, mark] : marksStarting("cut-off:")) FAIL_CHECK(id);
  }

  void showPanel(const std::string& id) {
    if (marksStarting("dock:" + id).contains("dock:" + id)) return click("dock:" + id);
    click(marksStarting("more-panels:").begin()->first);
    expectNothingCutOff();
    click("menu:dock:" + id);
  }

  void visit(const Names& ids) {
    for (const std::string& id : ids) {
      CAPTURE(id);
      id.starts_with("panel:") ? showPanel(id.substr(6)) : click(id);
      expectNothingCutOff();
    }
  }
};

TEST_CASE_FIXTURE(SmallWindow, "at 150% and 200%, a level's panels and sheets show all their words") {
  for (const std::string scale : {"1.5", "2"}) {
    CAPTURE(scale);
    start({home.write("door.level.json", textOf(sample("The side door")))}, {"PARSMITH_SCALE=" + scale});
    expect("solver", "done");
    expect("par", "Par 7");
    visit({"panel:warnings", "panel:level", "panel:intent", "panel:solution", "panel:figures",
           "panel:repairs", "panel:pack", "panel:history", "mode:play", "mode:edit", "paint-modes",
           "menu:paint-mode:fill"});
    press("F1");
    expectNothingCutOff();
    CHECK(expect("shortcuts-close").box.max.y < 720);
  }
}

TEST_CASE_FIXTURE(SmallWindow, "at 150%, a pack, the generator and a playtest show all their words") {
  start({writePackOf(home, {sample("First jam"), sample("Black ice")})}, {"PARSMITH_SCALE=1.5"});
  expect("pack-progress", "2 levels");
  visit({"list:mechanics", "list:curve", "list:levels", "entry:0-pick", "filters", "menu:filter:rests"});
  expectGone("entry:0");
  visit({"page:generator", "page:batch"});

  start({home.write("game.txt", starterCalled("push").text)}, {"PARSMITH_SCALE=1.5"});
  expect("solver", "done");
  visit({"panel:levels", "panel:table", "panel:source", "panel:rules", "rule:0"});
  drop(home.write("P1.playtest.json", recordOf("P1", {{"game.txt#1", {"up", "right", "skip"}}})));
  expect("figure:won", "0 of 1");
  visit({"reviewed-levels", "reviewed:2", "review:charts", "playtest:skin"});
}

TEST_CASE_FIXTURE(SmallWindow,
                  "a panel with something to look at gets a tab, however few there is room for") {
  start({home.write("game.txt", starterCalled("push").text)}, {"PARSMITH_SCALE=1.5"});
  click("rule:0");
  expectGone("dock:changes");
  click("remove-cell");
  expect("dock:changes", "Changes (3)");
}

TEST_CASE_FIXTURE(SmallWindow, "a title too long for its tab is noticed as cut off") {
  Level level = sample("First jam");
  level.name = std::string(60, 'W');
  start({home.write("long.level.json", textOf(level))});
  CHECK(marksStarting("cut-off:").contains("cut-off:" + level.name));
}

}  // namespace
}  // namespace parsmith::test
