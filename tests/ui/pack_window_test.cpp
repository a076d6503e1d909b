#include "core/formats/pack_file.hpp"
#include "core/formats/stages_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "tests/support/packs.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "generate a batch, add it to a pack, reorder it, and sort it again") {
  start();
  click("generator");
  click("generate-kind:sky");
  click("generate-count");
  type("4");
  click("generate-start");
  expect("generation", "4 levels from");
  expectPainted("generated:3");
  click("add-generated");
  click("files-accept");
  expect("promise:distinct", "Proven");
  expect("promise:rising", "Proven");
  const auto entries = [&] { return readPack(home.read("campaign.pack.json")).value().entries(); };
  const Names made = entries();
  REQUIRE(made.size() == 4);

  dragWidget("entry:3", expect("entry:0").box.min + Vec{10, 60});
  expect("promise:rising", "1 dip");
  expect("entry:1", "Dip");
  CHECK(entries() == Names{made[3], made[0], made[1], made[2]});
  click("sort-pack");
  expect("promise:rising", "Proven");
  CHECK(entries() == made);
  click("undo");
  expect("promise:rising", "1 dip");

  click("play-through");
  expect("playthrough", "level 1 of 4");
  click("play-next");
  expect("playthrough", "level 2 of 4");
}

TEST_CASE_FIXTURE(EditorWindow, "add the open level to a pack, and see its copy side by side") {
  const Level level = sample("First jam");
  home.write("a.level.json", textOf(level));
  start({home.write("p.pack.json", writePack(packOf("P", {"a.level.json"}))),
         home.write("b.level.json", textOf(level.kind->editor().transform(level, Symmetry::TurnRight)))});
  click("dock:pack");
  click("add-to-pack");
  expect("strip:1");
  click("show-pack");
  expect("promise:distinct", "1 pair");
  click("promise:distinct");
  expectPainted("copy:0-0");
  expectPainted("copy:0-1");
  click("copy:0-remove-1");
  expect("promise:distinct", "Proven");
}

TEST_CASE_FIXTURE(EditorWindow, "mark a breather, tag and find levels, and see where a mechanic is taught") {
  start({writePackOf(home, {sample("Grand tour"), sample("First roll"), sample("In and out")})});
  const auto saved = [&] { return readPack(home.read("all.pack.json")).value(); };
  expect("promise:rising", "1 dip");
  expect("entry:2", "New: Portal");
  click("entry:1-pick");
  click("breather");
  expect("promise:rising", "Proven");
  click("entry:2-pick");
  expect("picked", "2 levels");
  click("status:final");
  click("new-tag");
  type("calm");
  press("Return");
  expect("tag:calm");
  CHECK(saved().notesOn("2.level.json") == LevelNotes{"", {"calm"}, "final", true});
  CHECK(saved().notesOn("3.level.json") == LevelNotes{"", {"calm"}, "final", false});
  click("pick-none");

  click("pack-search");
  type("Calm portal");
  expectGone("entry:1");
  click("pick-all");
  expect("picked", "In and out");
  click("remove-picked");
  expectGone("picked");
  CHECK(saved().entries() == Names{"1.level.json", "2.level.json"});
  click("undo");
  click("list:mechanics");
  expect("course:3:2", "Introduced");
  click("course:3:2");
  expect("entry:0");
}

TEST_CASE_FIXTURE(EditorWindow, "edit stages by clicking, save them, and generate their regions") {
  start();
  click("generator");
  click("generate-kind:heat");
  click("generate-count");
  type("6");
  click("stage:0");
  click("stage-add");
  click("stage-name:1");
  press("ctrl+a");
  type("Windows");
  click("add-new");
  click("pick:glass");
  expect("new:glass");
  closeWindow();
  press("Escape");
  click("stages-save");
  click("files-accept");
  expect("stages-note", "heat.stages.json");
  CHECK(readStages(home.read("heat.stages.json")).value().stages.at(1).introduces == Names{"glass"});

  click("generate-start");
  expect("generation", "12 levels from");
  click("add-generated");
  click("files-accept");
  expect("promise:rising", "Proven");
  CHECK(readPack(home.read("campaign.pack.json")).value().regions.at(1).name == "Windows");
  click("rises-by:room");
  expect("promise:rising", "dip");
  CHECK(readPack(home.read("campaign.pack.json")).value().risesBy == "room");

  click("generator");
  click("stages-reset");
  expect("stage:1", "Metal");
  drop(home.path("heat.stages.json"));
  expect("stage:1", "Windows");
}

}  // namespace
}  // namespace parsmith::test
