#include <memory>

#include "core/base/text.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/kind.hpp"
#include "editor/tabs/game_actions.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/game_edits.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

struct OwnGame {
  OwnGame() {
    restart();
    openFiles(*workspace, {scratch.write("game.txt", text)});
  }

  void restart() {
    workspace.reset();
    workspace = std::make_unique<editor::Workspace>(builtInReader(), editor::Preferences(),
                                                    std::function<void()>(), kAmple);
    workspace->recovery().keepJournalIn(scratch.path("recovery"));
  }
  editor::Tab& tab() const { return *workspace->tabs().active(); }
  void until(const std::function<bool()>& condition) const {
    REQUIRE(eventually([&] {
      workspace->update(0);
      return condition();
    }));
  }
  const editor::GameGrader& graded() const {
    until([&] { return tab().gameReport() != nullptr && !tab().gameReport()->busy(); });
    return *tab().gameReport();
  }
  std::string with(const std::string& from, const std::string& to) const {
    return std::string(text).replace(text.find(from), from.size(), to);
  }
  void changeOutside(const std::string& bytes) const {
    scratch.write("game.txt", bytes);
    finishReading(*workspace);
  }

  std::string text = starterCalled("push").text;
  Scratch scratch;
  std::unique_ptr<editor::Workspace> workspace;
};

TEST_CASE_FIXTURE(OwnGame, "a game is one tab, and Fix Par writes above the level in view") {
  CHECK(workspace->tabs().all().size() == 1);
  tab().goToLevel(2);
  finishGrading(*workspace);
  workspace->saver().fixPar(tab());
  CHECK(scratch.read("game.txt") ==
        with("Two by two; require rule:Push", "Two by two; require rule:Push; par 17"));
  tab().goToLevel(3);
  workspace->saver().undo(tab());
  CHECK(scratch.read("game.txt") == text);
  CHECK(tab().level().name == "Two by two");
}

TEST_CASE_FIXTURE(OwnGame, "the level in view stays in view as others come, go and move") {
  tab().goToLevel(2);
  REQUIRE(tab().editGame("Move", MoveEntry{1, 3}));
  CHECK(tab().document().ref().id == 3);
  REQUIRE(tab().editGame("Delete", RemoveEntry{0}));
  CHECK(tab().level().name == "Two by two");
  editor::copyEntry(tab(), 1);
  CHECK(tab().level().name == "Two by two copy");
  for (int step = 0; step < 3; ++step) tab().undo();
  CHECK(tab().game()->text() == text);
  CHECK(!tab().document().hasUnsavedEdits());
}

TEST_CASE_FIXTURE(OwnGame,
                  "a rule's change is listed for each level, until that is redrawn or it is accepted") {
  CHECK(graded().changes().empty());
  const PictureRow pull{{.things = {{"Player", Modifier::Back}}}, {.things = {{"Crate"}}}};
  const PictureRow pulled{pull[0], {.things = {{"Crate", Modifier::Back}}}};
  REQUIRE(tab().editGame("Add", AddRule{{.before = {pull}, .after = {pulled}}}));
  CHECK(tab().gameReport() == nullptr);
  REQUIRE(graded().changes().size() == 3);
  const editor::GameGrader::ChangedLevel second = graded().changes()[1];
  CHECK(joined(second.change.clauses, ", ").starts_with("par 17 → "));
  tab().watchChange(graded().changes()[0]);
  workspace->update(0);
  REQUIRE(tab().replay() != nullptr);
  tab().replay()->seek(99);
  CHECK(tab().replay()->turns().back().after->standing() == Standing::Won);
  CHECK(!tab().firing().empty());

  drag(tab(), "object:Wall", {{5, 3}});
  CHECK(graded().changes().size() == 2);
  tab().gameGrader().forgetChanges();
  CHECK(graded().changes().empty());
}

TEST_CASE_FIXTURE(OwnGame, "a change outside shows at once, and a broken one proves nothing") {
  changeOutside(with("#.TC..#", "#T.C..#"));
  finishGrading(*workspace);
  const int par = tab().report()->par().value();
  CHECK(par == 8);
  changeOutside(with("> Crate ]", "> Crat ]"));
  REQUIRE(tab().isBroken());
  CHECK(tab().report() == nullptr);
  CHECK(tab().gameReport() == nullptr);
  CHECK(!tab().canPlay());
  CHECK(tab().lastGraded()->par() == par);
  drag(tab(), "object:Wall", {{5, 3}});
  CHECK(!tab().document().hasUnsavedEdits());

  changeOutside(text);
  drag(tab(), "object:Wall", {{5, 3}});
  changeOutside(with("Pushing", "Shoving"));
  answer(*workspace, "Keep my edits");
  workspace->saver().save(tab());
  CHECK(mentions(workspace->prompts().question()->title, "changed outside"));
}

TEST_CASE_FIXTURE(OwnGame, "a game that is broken from the start opens, to be mended") {
  openFiles(*workspace, {scratch.write("broken.txt", with("> Crate ]", "> Crat ]"))});
  REQUIRE(tab().isBroken());
  CHECK(tab().document().title() == "broken.txt");
  REQUIRE(tab().editGame("Type", SetText{text}));
  finishGrading(*workspace);
  CHECK(tab().report()->par() == 7);
}

TEST_CASE_FIXTURE(OwnGame, "unsaved rules and levels survive a kill, with or without a file") {
  tab().goToLevel(3);
  REQUIRE(tab().editGame("Add", AddMechanic{starterCalled("ice").text}));
  const std::string edited = tab().game()->text();
  workspace->tabs().add(editor::Document(gameFrom(text))).editGame("Type", SetText{"half typed"});
  workspace->tabs().add(editor::Document(gameFrom(text)));
  until([&] { return workspace->recovery().isBackedUp(); });
  restart();
  answer(*workspace, "Restore");
  REQUIRE(workspace->tabs().all().size() == 2);
  editor::Tab& filed = *workspace->tabs().withFile(scratch.path("game.txt"));
  CHECK(filed.document().ref().id == 3);
  workspace->saver().save(filed);
  CHECK(scratch.read("game.txt") == edited);
  const editor::Tab& untitled =
      *workspace->tabs().all()[workspace->tabs().all().front().get() == &filed ? 1 : 0];
  CHECK(untitled.game()->text() == "half typed");
  CHECK(untitled.document().hasUnsavedEdits());
}

TEST_CASE_FIXTURE(OwnGame, "a repair and generated levels go into the game, proven") {
  drag(tab(), "object:Wall", {{4, 2}});
  workspace->grading().findRepairs(tab(), Goal::Solvable, true);
  until([&] { return tab().document().file().undoName() == "Repair"; });
  CHECK(graded().needsOf(0)->report.par() > 1);

  workspace->showGenerator();
  editor::GeneratorSession& generator = workspace->generator();
  until([&] { return !generator.isPreparing(); });
  generator.settings().count = 2;
  generator.settings().window = {6, 12};
  generator.start(workspace->scheduler());
  until([&] { return !generator.running(); });
  workspace->addGeneratedToGame();
  REQUIRE(tab().game()->levels().size() == 5);
  CHECK(graded().needsOf(4)->report.par() == tab().game()->levels()[4].par);

  // What was proven under the old rules goes with them.
  REQUIRE(tab().editGame("Delete", RemoveRule{0}));
  workspace->tabs().show(editor::Page::Generator);
  workspace->update(0);
  CHECK(generator.levels().empty());
}

TEST_CASE_FIXTURE(OwnGame, "a pack lists a game's levels, opens each, and fixes their pars") {
  openFiles(*workspace,
            {scratch.write("p.pack.json", writePack(packOf("P", {"game.txt#Two by two", "game.txt#1"})))});
  editor::Campaign& campaign = *workspace->packs().campaign();
  until([&] { return campaign.checked() == 2; });
  workspace->packs().openEntry(0);
  finishReading(*workspace);
  CHECK(tab().level().name == "Two by two");
  tab().goToLevel(3);
  workspace->additions().addTab(tab());
  CHECK(campaign.entry(2) == "game.txt#3");
  until([&] { return campaign.checked() == 3; });
  workspace->packs().offerToFixPars();
  answer(*workspace, "Write 3 pars");
  CHECK(tab().level().par == 23);
}

}  // namespace
}  // namespace parsmith::test
