#include <filesystem>

#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"
#include "editor/grading/fix_par.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

// Par 2, saved as 7, and laid out as no save would lay it out.
constexpr const char* kUntidy =
    R"({"pieces":["...B","AA.B","....","...."], "par":7,"kind":"gridlock","extra":1.50})";
constexpr const char* kFixed =
    R"({"pieces":["...B","AA.B","....","...."], "par":2,"kind":"gridlock","extra":1.50})";

struct OpenFile {
  OpenFile() {
    openFiles(workspace, {scratch.write("a.level.json", kUntidy)});
    finishGrading(workspace);
  }
  editor::Tab& tab() { return *workspace.tabs().active(); }
  editor::FixParOffer offer() { return editor::offerFixPar(tab().document(), tab().report()); }
  std::string file() const { return scratch.read("a.level.json"); }

  Scratch scratch;
  editor::Workspace workspace{builtInReader(), {}, {}, kAmple};
};

TEST_CASE_FIXTURE(OpenFile, "Fix Par changes only the par, and undoing it restores every byte") {
  workspace.saver().fixPar(tab());
  CHECK(file() == kFixed);
  CHECK(saysInOrder(workspace.prompts().takeNotice().value(), {"par 2", "a.level.json"}));
  CHECK_FALSE(offer().par.has_value());
  workspace.saver().undo(tab());
  CHECK(tab().level().par == 7);
  CHECK(file() == kUntidy);
  workspace.saver().redo(tab());
  CHECK(file() == kFixed);
  CHECK_FALSE(tab().document().hasUnsavedEdits());
}

TEST_CASE_FIXTURE(OpenFile, "undoing Fix Par leaves alone a file that holds anything newer") {
  workspace.saver().fixPar(tab());
  SUBCASE("a later save") {
    drag(tab(), "wall", {{0, 0}});
    workspace.saver().save(tab());
    workspace.saver().undo(tab());
  }
  SUBCASE("a change made outside") { scratch.write("a.level.json", "theirs"); }
  const std::string newer = file();
  workspace.saver().undo(tab());
  CHECK(tab().level().par == 7);
  CHECK(file() == newer);
  CHECK(saysInOrder(workspace.prompts().takeNotice().value(), {"a.level.json", "stays"}));
}

TEST_CASE_FIXTURE(OpenFile,
                  "Fix Par is disabled while the result is stale, then saves the edits too and says so") {
  drag(tab(), "block", {{2, 2}, {3, 2}});
  CHECK_FALSE(offer().par.has_value());
  workspace.saver().fixPar(tab());
  CHECK(file() == kUntidy);
  finishGrading(workspace);
  CHECK(tab().earlierPar() == 2);
  CHECK(saysInOrder(offer().reason, {"par 3", "edits"}));
  workspace.saver().fixPar(tab());
  CHECK(readLevel(file()).value() == tab().level());
  CHECK(tab().level().par == 3);
  CHECK(mentions(file(), "\"extra\": 1.50"));
  CHECK(saysInOrder(workspace.prompts().takeNotice().value(), {"edits", "par 3", "a.level.json"}));
}

TEST_CASE_FIXTURE(OpenFile, "Fix Par is disabled, with the reason, when there is no proven par") {
  const auto reasonFor = [&](const Report& report) {
    const editor::FixParOffer found = editor::offerFixPar(tab().document(), &report);
    CHECK_FALSE(found.par.has_value());
    return found.reason;
  };
  CHECK(mentions(reasonFor({}), "breaks a rule"));
  CHECK(mentions(reasonFor({.outcome = Impossible{}}), "cannot be won"));
  CHECK(mentions(reasonFor({.outcome = Unfinished{Shortfall::Time, 2, Solution{.cost = 2}}}), "not proven"));
  CHECK(mentions(reasonFor({.outcome = Optimal{{.cost = 2}}, .intent = {{}}}), "Checking"));
}

TEST_CASE_FIXTURE(OpenFile, "Fix Par warns about a bypass only if par comes from it, or might") {
  const auto warningFor = [&](const Outcome& bypass) {
    const Report report{.outcome = Optimal{{.cost = 2}}, .intent = {{{}, bypass}}};
    return editor::offerFixPar(tab().document(), &report).warning;
  };
  CHECK(mentions(warningFor(Optimal{{.cost = 2}}), "comes from"));
  CHECK(mentions(warningFor(Unfinished{Shortfall::Time, 2}), "may come from"));
  CHECK(warningFor(Optimal{{.cost = 3}}).empty());
  CHECK(warningFor(Unfinished{Shortfall::Time, 3}).empty());
  CHECK(warningFor(Impossible{}).empty());
}

TEST_CASE_FIXTURE(OpenFile, "an untitled level asks for a name, and cancelling changes nothing") {
  workspace.tabs().add(findKind("gridlock")->starter()).rename("My Level: 1?", false);
  finishGrading(workspace);
  workspace.saver().fixPar(tab());
  CHECK(workspace.prompts().fileRequest()->name == "my-level-1.level.json");
  workspace.prompts().answerFiles({});
  CHECK_FALSE(tab().level().par.has_value());
  workspace.saver().fixPar(tab());
  workspace.prompts().answerFiles({scratch.path("mine")});
  CHECK(readLevel(scratch.read("mine.level.json")).value().par == 2);
  CHECK(workspace.preferences().recentFiles.at(0) == scratch.path("mine.level.json"));
}

TEST_CASE_FIXTURE(OpenFile, "a par does not follow the level through an edit made while a question is open") {
  workspace.tabs().add(findKind("gridlock")->starter());
  finishGrading(workspace);
  workspace.saver().fixPar(tab());
  drag(tab(), "block", {{4, 2}, {4, 3}});
  workspace.prompts().answerFiles({scratch.path("late")});
  CHECK(scratch.names() == Names{"a.level.json"});
  CHECK(mentions(workspace.prompts().question()->title, "Nothing"));
}

TEST_CASE_FIXTURE(OpenFile, "another file is replaced only on request, and never one that is open") {
  scratch.write("b.level.json", "precious");
  workspace.saver().askToSaveAs(tab());
  workspace.prompts().answerFiles({scratch.path("b")});
  answer(workspace, "Choose another name");
  workspace.prompts().answerFiles({scratch.path("b.json")});
  CHECK(scratch.read("b.level.json") == "precious");
  answer(workspace, "Replace it");
  CHECK(scratch.read("b.level.json") == kUntidy);

  workspace.saver().save(workspace.tabs().add(findKind("klotski")->starter()));
  workspace.prompts().answerFiles({scratch.path("b")});
  CHECK(mentions(workspace.prompts().question()->title, "open in another tab"));
}

TEST_CASE_FIXTURE(OpenFile, "a change made outside is not overwritten unasked") {
  scratch.write("a.level.json", "theirs");
  workspace.saver().fixPar(tab());
  answer(workspace, "Cancel");
  CHECK(file() == "theirs");
  CHECK(tab().level().par == 7);
}

TEST_CASE_FIXTURE(OpenFile, "a file that changes outside is read again if that loses nothing") {
  workspace.saver().fixPar(tab());
  scratch.write("a.level.json", kUntidy);
  openFiles(workspace, {scratch.path("a.level.json")});
  finishGrading(workspace);
  CHECK(tab().document().saved().par == 7);
  CHECK(offer().par == 2);

  drag(tab(), "wall", {{0, 0}});
  scratch.write("a.level.json", kFixed);
  openFiles(workspace, {scratch.path("a.level.json")});
  finishGrading(workspace);
  CHECK(rowsOf(tab().level(), "tiles").at(0) == "#...");
  CHECK(tab().document().file().fileHasChanged());
}

TEST_CASE_FIXTURE(OpenFile, "undoing an outside change does not let a save destroy it unasked") {
  const std::string theirs = textOf(sample("First jam"));
  scratch.write("a.level.json", theirs);
  finishReading(workspace);
  workspace.saver().undo(tab());
  workspace.saver().save(tab());
  answer(workspace, "Cancel");
  CHECK(file() == theirs);
  workspace.saver().redo(tab());
  workspace.saver().save(tab());
  CHECK_FALSE(workspace.prompts().waiting());
}

TEST_CASE_FIXTURE(OpenFile,
                  "a file that a newer Parsmith has saved since is named as that, even behind a page") {
  editor::Tab& open = tab();
  scratch.write("a.level.json", R"({"format": 2})");
  workspace.tabs().show(editor::Page::Welcome);
  finishReading(workspace);
  CHECK(mentions(workspace.prompts().takeNotice().value(), "format 2"));
  workspace.saver().save(open);
  CHECK(mentions(workspace.prompts().question()->text, "format 2"));
}

TEST_CASE_FIXTURE(OpenFile, "a level whose file is gone is not closed unasked") {
  std::filesystem::remove(scratch.path("a.level.json"));
  workspace.saver().close(tab());
  answer(workspace, "Save");
  CHECK(file() == kUntidy);
}

TEST_CASE_FIXTURE(OpenFile,
                  "a paste in the hand is put down by watching its solution, and dropped by Delete") {
  tab().select(tab().level().bounds());
  workspace.clipboard().copy(tab());
  workspace.clipboard().paste(tab());
  tab().deleteSelection();
  CHECK_FALSE(tab().canUndo());

  tab().select(tab().level().bounds());
  tab().deleteSelection();
  workspace.clipboard().paste(tab());
  finishGrading(workspace);
  CHECK(tab().watch("", *tab().report()->solution()).turns().size() == 2);
}

TEST_CASE_FIXTURE(OpenFile, "no command drops a paste that is in the hand") {
  editor::Tab& open = tab();
  editor::Tab& source = workspace.tabs().add(gridlock({"....", "AA..", "CC..", "...."}));
  source.select(Area{0, 2, 2, 1});
  workspace.clipboard().copy(source);
  workspace.tabs().activate(&open);
  workspace.clipboard().paste(open);
  open.moveStroke({1, 3.5F});
  const Level pasted = open.level();
  REQUIRE(pasted != open.document().committed());

  SUBCASE("resize") { open.resize(5, 5); }
  SUBCASE("a setting") { open.setField(*open.kind().schema().field("exit"), std::string("left")); }
  SUBCASE("intent") { open.setRequired("piece:B", true); }
  SUBCASE("rename") { open.rename("New", false); }
  SUBCASE("clear") { open.clearBoard(); }
  SUBCASE("another tool") { open.pickTool("wall"); }
  SUBCASE("copy") { workspace.clipboard().copy(open); }
  SUBCASE("paste") { workspace.clipboard().paste(open); }
  SUBCASE("play") { workspace.grading().startPlaying(open); }
  SUBCASE("repair") { workspace.grading().findRepairs(open, Goal::Harder); }
  SUBCASE("another tab") { workspace.tabs().activate(&source); }
  SUBCASE("undo") {
    workspace.saver().undo(open);
    CHECK(open.level() != pasted);
    workspace.saver().redo(open);
  }
  SUBCASE("save") {
    workspace.saver().save(open);
    CHECK(readLevel(file()).value() == pasted);
  }
  SUBCASE("close") {
    workspace.saver().close(open);
    answer(workspace, "Cancel");
  }
  SUBCASE("quit") {
    workspace.quit();
    answer(workspace, "Cancel");
  }
  editor::FileDocument& history = open.document().file();
  while (history.canUndo() && history.undoName() != "Paste") history.undo();
  CHECK(open.document().committed() == pasted);
}

TEST_CASE_FIXTURE(OpenFile, "a failed save says why, and keeps the work open and unsaved") {
  drag(tab(), "wall", {{0, 0}});
  std::filesystem::permissions(scratch.path("a.level.json"), std::filesystem::perms(0444));
  workspace.saver().close(tab());
  answer(workspace, "Save");
  CHECK(mentions(workspace.prompts().question()->text, "read-only"));
  answer(workspace, "Cancel");
  CHECK(tab().document().hasUnsavedEdits());
  CHECK(file() == kUntidy);
}

TEST_CASE_FIXTURE(OpenFile, "quitting asks about each unsaved level, and cancelling half way loses nothing") {
  drag(tab(), "wall", {{0, 0}});
  workspace.tabs().add(sample("First jam"));
  drag(workspace.tabs().add(findKind("klotski")->starter()), "wall", {{0, 0}});
  workspace.quit();
  answer(workspace, "Discard changes");
  answer(workspace, "Cancel");
  CHECK_FALSE(workspace.hasQuit());
  CHECK(workspace.tabs().all().at(0)->document().hasUnsavedEdits());
  workspace.quit();
  answer(workspace, "Save");
  answer(workspace, "Discard changes");
  CHECK(workspace.hasQuit());
  CHECK(mentions(file(), "#..."));
}

TEST_CASE_FIXTURE(OpenFile, "quitting can discard every unsaved level at once") {
  drag(tab(), "wall", {{0, 0}});
  drag(workspace.tabs().add(findKind("klotski")->starter()), "wall", {{0, 0}});
  workspace.quit();
  answer(workspace, "Discard all 2");
  CHECK(workspace.hasQuit());
  CHECK(file() == kUntidy);
}

TEST_CASE_FIXTURE(OpenFile, "a file that arrives during a question waits for the answer") {
  drag(tab(), "wall", {{0, 0}});
  workspace.opener().open({scratch.write("b.level.json", kFixed)});
  workspace.quit();
  finishReading(workspace);
  CHECK(workspace.tabs().all().size() == 1);
  answer(workspace, "Cancel");
  finishReading(workspace);
  CHECK(fileNameOf(tab().document().path()) == "b.level.json");
}

TEST_CASE_FIXTURE(OpenFile, "opening brings an open file forward, and a bad file opens nothing") {
  openFiles(workspace, {scratch.path("./a.level.json"), scratch.write("bad.level.json", "{\n\"kind\": 5}")});
  CHECK(workspace.tabs().all().size() == 1);
  CHECK(
      saysInOrder(workspace.prompts().question()->text, {"bad.level.json", "line 2, column 9", "\"kind\""}));
}

TEST_CASE_FIXTURE(OpenFile, "boards from a list open as new levels, so a save cannot destroy the list") {
  openFiles(workspace, {scratch.write("list.txt", "1 AAooooooo\n1 oooAAoooo\n")});
  workspace.importer().openRow(1);
  CHECK(workspace.tabs().all().size() == 2);
  CHECK(tab().document().title() == "list.txt, line 2");
  CHECK(tab().document().path().empty());
}

TEST_CASE("preferences survive a restart, and damaged ones give the defaults") {
  const Scratch scratch;
  editor::Preferences preferences{.layout = R"({"panels": []})", .windowWidth = 1000, .windowHeight = 700};
  preferences.gameLayout = R"({"panels": ["rules"]})";
  preferences.compactLayout = R"({"panels": ["figures"]})";
  preferences.compactGameLayout = R"({"panels": ["levels"]})";
  for (const char* path : {"/a", "/关卡 \"b\"", "/a"}) preferences.noteRecent(path);
  REQUIRE(preferences.save(scratch.path("new/folder")).has_value());
  CHECK(editor::Preferences::load(scratch.path("new/folder")) == preferences);
  CHECK(preferences.recentFiles == Names{"/a", "/关卡 \"b\""});
  for (const char* damaged : {"{\"recentFiles\": [", "7", R"({"recentFiles": 3, "windowWidth": "x"})"}) {
    scratch.write("settings.json", damaged);
    CHECK(editor::Preferences::load(scratch.folder()) == editor::Preferences());
  }
}

}  // namespace
}  // namespace parsmith::test
