#include "tests/support/game_edits.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "own game: invent a mechanic by mouse, and see what it does to a level") {
  start();
  click("starter:blank");
  expect("par", "Par 4");
  click("dock:objects");
  click("add-object");
  click("colour:6");
  click("sprite");
  click("tool:object:Thing");
  dragCells({{4, 1}, {4, 5}});
  expect("level-verdict:1", "Unsolvable");

  click("dock:rules");
  click("add-rule");
  expect("need:0", "Does nothing yet");
  click("put:Thing");
  click("cell:0:after:0:1");
  click("put:Thing");
  expect("sentence:0", "When Player moves into Thing, Thing disappears.");
  expect("need:0", "Needed");
  expect("change:1", "unsolvable → par 4");
  click("change:1");
  expect("banner", "Now:");
  click("when:late");
  expect("sentence:0", "After moving");
  click("when:early");
  expect("sentence:0", "When Player moves into Thing");
  click("rule-name:0");
  type("Smash");
  press("Return");
  click("dock:table");
  expect("first:rule:Smash", "First needed in level 1");
}

TEST_CASE_FIXTURE(EditorWindow, "own game: rules light up in play, and the strip edits the file") {
  const std::string text = starterCalled("keys").text;
  start({home.write("game.txt", text)});
  expect("level-verdict:3", "Par 38");
  click("mode:play");
  for (const char* key : {"Up", "Up", "Left"}) press(key);
  expect("rule:2", "firing");
  click("game-level:2");
  click("entry-later");
  click("add-message");
  click("game-level:1");
  click("entry-delete");
  press("ctrl+s");
  expect("notice", "Saved");
  const GameSourcePtr saved = gameFrom(home.read("game.txt"));
  REQUIRE(saved->entries().size() == 3);
  CHECK(saved->levels()[1].name == "One at a time");
  CHECK(saved->entries()[2].message == "Well done!");
}

TEST_CASE_FIXTURE(EditorWindow, "own game: a brush follows its new name, and a win leads on") {
  start();
  click("starter:blank");
  click("dock:objects");
  click("add-object");
  click("object-name:Thing");
  type("Cracked floor");
  click("tool:object:Thing");
  expect("tool:object:Cracked_floor", "selected");
  click("add-level");
  expect("level-verdict:2", "Par 4");
  click("entry-earlier");
  expect("game-level:1", "selected");
  click("add-message");
  click("mode:play");
  for (int step = 0; step < 4; ++step) press("Right");
  click("next-in-game");
  expect("modal-text", "Well done!");
}

TEST_CASE_FIXTURE(EditorWindow, "own game: an error in the source greys the rest, and names its line") {
  start({home.write("game.txt", starterCalled("push").text)});
  expect("par", "Par 7");
  click("dock:source");
  click("source:1");
  press("ctrl+Home");
  type("RULES");
  press("Return");
  expect("source-note:0", "Line");
  expect("banner", "last good version");
  expectDisabled("par");
  expectDisabled("fix-par");
  click("undo");
  expect("par", "Par 7");
}

}  // namespace
}  // namespace parsmith::test
