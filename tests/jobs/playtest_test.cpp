#include "core/formats/folders.hpp"
#include "core/kind/kind.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/game_edits.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/records.hpp"

namespace parsmith::test {
namespace {

using View = editor::Playtests::View;

struct Playtesting {
  Playtesting() { openFiles(workspace, {writePackOf(scratch, {jam, sample("First circuit")})}); }

  void until(const std::function<bool()>& condition) {
    REQUIRE(eventually([&] {
      workspace.update(0);
      return condition();
    }));
  }
  const Review& review() {
    until([&] { return playtests.reviewer().review() != nullptr; });
    return *playtests.reviewer().review();
  }
  std::string question() {
    until([&] { return workspace.prompts().question() != nullptr; });
    return workspace.prompts().question()->title + ": " + workspace.prompts().question()->text;
  }

  Level jam = gridlock({"...B", "AA.B", "....", "...."});
  std::string win = recordOf("P1", {{"1.level.json", {"B down 1", "undo", "B down 2", "A right 2"}}});
  Scratch scratch;
  Scratch downloads;
  editor::Workspace workspace{builtInReader(), {}, {}, kAmple};
  editor::Playtests& playtests = workspace.playtests();
};

TEST_CASE_FIXTURE(Playtesting,
                  "a page is sent of the pack that the level in front is in, once its edits are saved") {
  workspace.packs().openEntry(0);
  finishReading(workspace);
  workspace.tabs().active()->setTeaching("Drag B.");
  finishGrading(workspace);
  playtests.askToSend();
  answer(workspace, "Save and send");
  until([&] { return workspace.prompts().fileRequest() != nullptr; });
  CHECK(workspace.prompts().fileRequest()->name == "all.html");
  workspace.prompts().answerFiles({scratch.path("out")});
  CHECK(saysInOrder(question(), {"ready", "out.html"}));
  CHECK(mentions(scratch.read("1.level.json"), "Drag B."));
  CHECK(scratch.read("out.html").starts_with("<!DOCTYPE html>"));
}

TEST_CASE_FIXTURE(Playtesting,
                  "dropped and pasted records are kept beside the pack, each once, and can be watched") {
  openFiles(workspace, {downloads.write("P1.playtest.json", win), downloads.write("renamed.json", win)});
  CHECK(review().levels.at(0).won == 1);
  workspace.clipboard().use({[] { return "Here: " + recordOf("../P2", {{"1.level.json", {"skip"}}}); }});
  workspace.clipboard().pasteBoards();
  finishReading(workspace);
  CHECK(review().levels.at(0).players == 2);
  CHECK(listFolder(scratch.path("all.playtests"), isRecordName).files.size() == 2);

  until([&] { return playtests.reviewer().hasSearched(); });
  CHECK(playtests.reviewer().troubles()->at(0).undos.size() == 1);
  playtests.reviewer().watch(review().levels[0].runs[0]);
  finishReading(workspace);
  Replay* replay = workspace.tabs().active()->replay();
  REQUIRE(replay != nullptr);
  CHECK(replay->turns().at(1).action == "undo");
  replay->seek(2);
  CHECK(replay->scene().shapes == jam.kind->play(jam)->scene().shapes);
}

TEST_CASE_FIXTURE(Playtesting, "a review does not outlive a change to a level") {
  openFiles(workspace, {downloads.write("P1.playtest.json", win)});
  CHECK(review().levels.at(0).won == 1);
  workspace.tabs().show(editor::Page::Pack);
  workspace.update(0);
  scratch.write("1.level.json", textOf(gridlock({"...B", "AA.B", "....", "..CC"})));
  workspace.tabs().show(editor::Page::Playtest);
  workspace.update(0);
  CHECK(playtests.reviewer().review() == nullptr);
  CHECK(review().levels.at(0).countOf(RunEnd::Unplayable) == 1);
}

TEST_CASE_FIXTURE(Playtesting, "a record goes to the game that it was played on, or says what to open") {
  const std::string record = downloads.write("P1.playtest.json", recordOf("P1", {{"game.txt#1", {"up"}}}));
  openFiles(workspace, {record});
  CHECK(saysInOrder(question(), {"P1.playtest.json", "game.txt#1", "Open that"}));
  workspace.prompts().answer(0);
  openFiles(workspace, {scratch.write("game.txt", starterCalled("push").text)});
  workspace.tabs().show(editor::Page::Pack);
  openFiles(workspace, {record});
  CHECK(review().pack.path == scratch.path("game.txt"));
}

TEST_CASE_FIXTURE(Playtesting,
                  "files that are dropped on the skin go to their things, and what they replace is kept") {
  playtests.show(View::Skin);
  until([&] { return playtests.boards() != nullptr; });
  const auto untilPictured = [&](const char* slot, int width) {
    until([&] {
      const editor::SkinPtr& skin = playtests.skins().skin();
      return skin && skin->pictures.contains(slot) && skin->pictures.at(slot).size.x == width;
    });
  };
  workspace.opener().open(
      {downloads.write("Wall.bmp", stripedBitmap({4, 4})), downloads.write("floor.png", "no")});
  CHECK(saysInOrder(question(), {"floor.png", "not a PNG"}));
  workspace.prompts().answer(0);
  untilPictured("wall", 4);
  playtests.pick() = {"wall"};
  workspace.opener().open({downloads.write("bricks.bmp", stripedBitmap({8, 8}))});
  untilPictured("wall", 8);
  CHECK(scratch.read("all.skin/.replaced/wall.bmp") == stripedBitmap({4, 4}));

  scratch.write("all.skin/skin.json", R"({"title": "Mine", "by": "me"})");
  playtests.skins().change([](SkinSettings& settings) { settings.colours["accent"] = {0xFF0000}; });
  CHECK(saysInOrder(scratch.read("all.skin/skin.json"), {"Mine", "#FF0000", R"("by": "me")"}));

  workspace.packs().openEntry(0);
  finishReading(workspace);
  scratch.write("all.skin/floor.bmp", stripedBitmap({12, 12}));
  untilPictured("floor", 12);
}

TEST_CASE_FIXTURE(Playtesting, "playing a pack through shows no cube's drawing, and help earns no stars") {
  workspace.playthrough().start();
  finishReading(workspace);
  finishGrading(workspace);
  editor::AssistedPlay& game = *workspace.tabs().active()->play();
  game.autoSolve();
  REQUIRE(eventually([&] {
    workspace.update(1);
    return game.win() != nullptr;
  }));
  workspace.update(0);
  CHECK(workspace.playthrough().progress()->total() == 0);

  const editor::PackEntry& cube = workspace.packs().campaign()->file(1);
  until([&] { return cube.level() != nullptr; });
  Level scrambled = *cube.level();
  scrambled.layers["tiles"] = scrambled.layer("start");
  CHECK(cube.thumbnail(true).shapes == scrambled.kind->thumbnail(scrambled).shapes);
  CHECK(cube.thumbnail(false).shapes != scrambled.kind->thumbnail(scrambled).shapes);
}

}  // namespace
}  // namespace parsmith::test
