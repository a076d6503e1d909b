#include "editor/tools/rule_tools.hpp"

#include "core/kind/kind.hpp"
#include "editor/tabs/game_actions.hpp"
#include "editor/tabs/tab.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/game_edits.hpp"

namespace parsmith::test {
namespace {

struct RuleClicks {
  std::string text() const {
    return game->edited(AddRule{rule}).value()->levels().front().kind->design()->rules.back().text;
  }
  void toggle(bool after, int cell, const char* name) {
    rule = editor::withThingToggled(rule, design, {after, 0, cell}, name);
  }
  void modify(bool after, int cell, const char* name, Modifier modifier) {
    rule = editor::withModifier(rule, design, {after, 0, cell}, name, modifier);
  }

  GameSourcePtr game = gameFrom(starterCalled("push").text);
  const GameDesign& design = *game->levels().front().kind->design();
  RulePicture rule = editor::plainRule(design);
};

TEST_CASE_FIXTURE(RuleClicks, "what is put before the arrow is put after it, until the two differ") {
  toggle(false, 1, "Crate");
  CHECK(text() == "[ > Player | Crate ] -> [ > Player | Crate ]");
  toggle(false, 1, "Wall");
  CHECK(text() == "[ > Player | Wall ] -> [ > Player | Wall ]");
  toggle(true, 1, "Crate");
  toggle(false, 1, "Target");
  modify(false, 1, "Target", Modifier::Absent);
  CHECK(text() == "[ > Player | Wall no Target ] -> [ > Player | Crate ]");
  modify(false, 1, "Wall", Modifier::Stationary);
  CHECK(text() == "[ > Player | stationary Wall no Target ] -> [ > Player | Crate ]");
  rule = editor::withLate(rule, true);
  CHECK(text() == "late [ Player | Wall no Target ] -> [ Player | Crate ]");
}

TEST_CASE_FIXTURE(RuleClicks, "a gap keeps a cell on each side") {
  CHECK(!editor::withGapToggled(rule, {false, 0, 1}));
  rule = editor::withGapToggled(editor::withCellAdded(rule, 0), {false, 0, 1}).value();
  CHECK(text() == "[ > Player | ... | ] -> [ > Player | ... | ]");
  rule = editor::withCellRemoved(rule, {false, 0, 2});
  CHECK(text() == "[ > Player ] -> [ > Player ]");
}

TEST_CASE("the player's brush moves the only player, and the eraser takes one thing from a cell") {
  editor::Tab tab(1, editor::Document(gameFrom(starterCalled("push").text)));
  const auto row = [&](int y) { return tab.level().layer("tiles").rows()[y]; };
  drag(tab, "object:Player", {{1, 1}, {2, 1}});
  CHECK((row(1) == U"#.P...#" && row(3) == U"#..#..#"));
  drag(tab, "object:Player:another", {{4, 1}});
  CHECK(row(1) == U"#.P.P.#");
  drag(tab, "object:Target", {{3, 2}});
  drag(tab, editor::kEraseTool, {{3, 2}, {4, 2}, {3, 2}});
  CHECK(row(2) == U"#.TT..#");
  drag(tab, "object:Crate", {{3, 2}});
  drag(tab, "object:Target", {{3, 2}}, true);
  CHECK(row(2) == U"#.TC..#");
}

}  // namespace
}  // namespace parsmith::test
