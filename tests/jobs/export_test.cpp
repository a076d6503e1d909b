#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/packs.hpp"

namespace parsmith::test {
namespace {

struct Exporting {
  explicit Exporting(Limits limits = kAmple) : workspace(builtInReader(), {}, {}, limits) {}

  void begin(const std::vector<Level>& levels, const std::string& name = "out") {
    openFiles(workspace, {writePackOf(scratch, levels)});
    workspace.exports().askToExportPack();
    workspace.prompts().answerFiles({scratch.path(name)});
  }
  void finish() {
    REQUIRE(eventually([&] {
      workspace.update(0);
      return !workspace.exports().progress();
    }));
  }
  editor::Question question() {
    REQUIRE(workspace.prompts().question() != nullptr);
    return *workspace.prompts().question();
  }
  std::string file() const { return scratch.read("out.game.json"); }

  Scratch scratch;
  editor::Workspace workspace;
};

TEST_CASE_FIXTURE(Exporting, "a pack is exported in the background, and its broken promises are told") {
  begin({sample("First jam"), sample("First jam")});
  CHECK(workspace.exports().progress().value().total == 2);
  finish();
  CHECK(mentions(file(), R"("name":"First jam")"));
  CHECK(saysInOrder(workspace.prompts().takeNotice().value(), {"Exported", "out.game.json"}));
  CHECK(saysInOrder(question().text, {"2.level.json", "copy", "1.level.json"}));
}

TEST_CASE_FIXTURE(Exporting, "exporting a pack replaces no file unasked") {
  SUBCASE("one that was there") {
    scratch.write("out.game.json", "precious");
    begin({sample("First jam")});
  }
  SUBCASE("one that came while it ran") {
    begin({sample("First jam")});
    scratch.write("out.game.json", "precious");
  }
  finish();
  CHECK(file() == "precious");
  answer(workspace, "Replace it");
  finish();
  CHECK(mentions(file(), "regions"));
  CHECK_FALSE(workspace.prompts().waiting());
}

TEST_CASE_FIXTURE(Exporting, "a pack is not exported over itself") {
  begin({sample("First jam")}, "all.pack.json");
  CHECK(question().title == "Choose another name");
  CHECK_FALSE(workspace.exports().progress().has_value());
}

TEST_CASE_FIXTURE(Exporting, "a refused export names the level that fails") {
  begin({sample("First jam"), gridlock({"AA.B", "...B", "...B"})});
  finish();
  CHECK(saysInOrder(question().text, {"2.level.json", "cannot be won"}));
  CHECK(file().empty());
  answer(workspace, "Open the level");
  finishReading(workspace);
  CHECK(workspace.tabs().active()->document().path().ends_with("2.level.json"));
}

TEST_CASE_FIXTURE(Exporting, "a pack that is known to fail is refused before a name is asked for") {
  Level wrong = sample("First jam");
  wrong.par = 99;
  openFiles(workspace, {writePackOf(scratch, {wrong})});
  REQUIRE(eventually([&] {
    workspace.update(0);
    return workspace.packs().campaign()->checked() == 1;
  }));
  workspace.exports().askToExportPack();
  CHECK(workspace.prompts().fileRequest() == nullptr);
  CHECK(saysInOrder(question().text, {"1.level.json", "99"}));
  answer(workspace, "Fix all pars…");
  answer(workspace, "Write 1 par");
  workspace.exports().askToExportPack();
  CHECK(workspace.prompts().fileRequest() != nullptr);
}

TEST_CASE("an export that runs out of time can be tried for longer") {
  Exporting hurried({.seconds = 1e-9});
  hurried.begin({hardLevel(*findKind("klotski"))});
  hurried.finish();
  CHECK(mentions(hurried.question().text, "ran out of time"));
  answer(hurried.workspace, "Try longer");
  CHECK(hurried.workspace.exports().progress().has_value());
}

TEST_CASE_FIXTURE(Exporting, "a cancelled export writes nothing") {
  begin({hardLevel(*findKind("klotski"))});
  SUBCASE("by its button") { workspace.exports().cancel(); }
  SUBCASE("by closing the pack") { workspace.packs().close(); }
  workspace.update(0);
  CHECK_FALSE(workspace.exports().progress().has_value());
  CHECK(mentions(workspace.prompts().takeNotice().value(), "cancelled"));
  CHECK_FALSE(pathExists(scratch.path("out.game.json")));
}

TEST_CASE_FIXTURE(Exporting, "an export says that it would leave out unsaved edits") {
  openFiles(workspace, {writePackOf(scratch, {sample("First jam")}), scratch.path("1.level.json")});
  workspace.tabs().active()->rename("Second jam", false);
  workspace.exports().askToExportPack();
  CHECK(mentions(question().text, "Second jam"));
  SUBCASE("and does") {
    answer(workspace, "Export what is saved");
    CHECK_FALSE(mentions(scratch.read("1.level.json"), "Second jam"));
  }
  SUBCASE("or saves them") {
    answer(workspace, "Save and export");
    CHECK(mentions(scratch.read("1.level.json"), "Second jam"));
  }
  CHECK(workspace.prompts().fileRequest()->name == "all.game.json");
}

TEST_CASE_FIXTURE(Exporting, "a picture shows the view in front, and replaces no file unasked") {
  editor::Tab& tab = workspace.tabs().add(findKind("cube")->starter());
  tab.setView("scramble");
  scratch.write("out.svg", "precious");
  workspace.exports().askForPicture(tab, PictureFormat::Svg);
  workspace.prompts().answerFiles({scratch.path("out")});
  CHECK(scratch.read("out.svg") == "precious");
  answer(workspace, "Replace it");
  CHECK(scratch.read("out.svg") == pictureOf(tab.level(), {.view = "scramble"}).value());
  CHECK(scratch.read("out.svg") != pictureOf(tab.level(), {}).value());
}

}  // namespace
}  // namespace parsmith::test
