#include <algorithm>
#include <filesystem>

#include "core/base/lists.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "editor/session/samples.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

using editor::Promise;

// Three heat levels, of par 1, 2 and 3.
struct OpenPack {
  OpenPack() {
    for (int par = 1; par <= 3; ++par) write(par, par);
    const Pack pack{"Trek", {{"Near", 0, {"1.level.json", "2.level.json"}}, {"Far", 5, {"3.level.json"}}}};
    openFiles(workspace, {scratch.write("trek.pack.json", writePack(pack))});
    settle();
  }

  void write(int par, std::optional<int> stored) const {
    Level level = heatLevel({"S" + std::string(2 * par + 1, '.') + "C"}, 2);
    level.par = stored;
    scratch.write(std::to_string(par) + ".level.json", textOf(level));
  }
  void settle() {
    finishReading(workspace);
    REQUIRE(eventually([&] {
      workspace.update(0);
      return !campaign().busy() && !workspace.generator().running();
    }));
  }
  editor::Campaign& campaign() { return *workspace.packs().campaign(); }
  Pack saved() const { return readPack(scratch.read("trek.pack.json")).value(); }
  std::vector<Promise> promises() {
    return {campaign().soundness(), campaign().distinctness(), campaign().rise()};
  }
  void win(const Names& actions) {
    finishGrading(workspace);
    for (const std::string& action : actions) workspace.tabs().active()->play()->play(action);
    workspace.update(0);
  }

  Scratch scratch;
  editor::Workspace workspace{builtInReader(), {}, {}, kAmple};
};

constexpr Promise kKept = Promise::Kept;
constexpr Promise kBroken = Promise::Broken;

TEST_CASE_FIXTURE(OpenPack, "a move is saved at once and marks its dip; sorting and undoing put it right") {
  CHECK(workspace.tabs().isShowing(editor::Page::Pack));
  CHECK(promises() == std::vector{kKept, kKept, kKept});
  const Pack before = saved();
  workspace.packs().edit("Move", editor::withEntryMoved(before, 0, 1, 1));
  CHECK(saved().regions[1].entries == Names{"3.level.json", "1.level.json"});
  settle();
  CHECK(promises() == std::vector{kKept, kKept, kBroken});
  CHECK(campaign().drops().at(0).entries == std::vector{1, 2});
  workspace.packs().edit("Sort", campaign().sortedByDifficulty());
  CHECK(saved().entries() == before.entries());
  workspace.packs().undo();
  workspace.packs().undo();
  CHECK(saved() == before);
  CHECK(editor::withEntryMoved(before, 0, 0, 2).entries() ==
        Names{"2.level.json", "1.level.json", "3.level.json"});
  CHECK(editor::withEntryMoved(before, 0, 0, 1) == before);
  CHECK(editor::withoutRegion(before, 0).entries() == before.entries());
}

TEST_CASE_FIXTURE(OpenPack, "a level file that changes or goes is checked again") {
  scratch.write("2.level.json", scratch.read("1.level.json"));
  settle();
  CHECK(promises() == std::vector{kKept, kBroken, kKept});
  std::filesystem::remove(scratch.path("2.level.json"));
  settle();
  CHECK(promises() == std::vector{kBroken, Promise::Unknown, Promise::Unknown});
  write(2, 2);
  settle();
  CHECK(promises() == std::vector{kKept, kKept, kKept});
}

TEST_CASE_FIXTURE(OpenPack,
                  "Fix all pars lists its changes first, and spares unsaved edits and newer files") {
  write(1, 9);
  write(2, std::nullopt);
  write(3, 8);
  settle();
  workspace.packs().openEntry(2);
  finishReading(workspace);
  workspace.tabs().active()->rename("Unsaved", false);
  const std::string third = scratch.read("3.level.json");
  workspace.packs().offerToFixPars();
  const std::string list = workspace.prompts().question()->text;
  CHECK(mentions(list, "par 9 → 1"));
  CHECK(mentions(list, "gets par 2"));
  CHECK(mentions(list, "left alone"));
  CHECK(mentions(scratch.read("1.level.json"), "\"par\": 9"));
  write(2, 77);
  answer(workspace, "Write 2 pars");
  CHECK(mentions(scratch.read("1.level.json"), "\"par\": 1"));
  CHECK(mentions(scratch.read("2.level.json"), "\"par\": 77"));
  CHECK(scratch.read("3.level.json") == third);
  CHECK(mentions(workspace.prompts().question()->text, "changed while"));
}

TEST_CASE_FIXTURE(OpenPack, "a pack that was changed outside is read again, and never overwritten") {
  Pack theirs = saved();
  theirs.name = "Theirs";
  scratch.write("trek.pack.json", writePack(theirs));
  CHECK_FALSE(workspace.packs().edit("Remove", editor::withoutEntry(campaign().pack(), 0)));
  CHECK(saved() == theirs);
  answer(workspace, "OK");
  settle();
  CHECK(campaign().title() == "Theirs");
  scratch.write("trek.pack.json", "<<<<<<< ours");
  settle();
  CHECK(mentions(campaign().trouble(), "trek.pack.json:1"));
  CHECK(promises() == std::vector(3, Promise::Unknown));
}

TEST_CASE_FIXTURE(OpenPack,
                  "an untitled level joins the pack in one step, with a file of its own and its par") {
  Level level = heatLevel({"S.........C"}, 2);
  level.name = "1";
  editor::Tab& tab = workspace.tabs().add(level);
  finishGrading(workspace);
  workspace.additions().addTab(tab);
  workspace.additions().addTab(tab);
  CHECK(saved().regions[1].entries == Names{"3.level.json", "1-2.level.json"});
  CHECK(mentions(scratch.read("1-2.level.json"), "\"par\": 4"));
  settle();
  CHECK(promises() == std::vector{kKept, kKept, kKept});
}

TEST_CASE_FIXTURE(OpenPack, "playing through counts stars, and a region stays shut without enough") {
  workspace.playthrough().start();
  finishReading(workspace);
  win({"relay 1,0", "relay 2,0"});
  CHECK(workspace.playthrough().progress()->total() == 2);
  workspace.playthrough().next();
  finishReading(workspace);
  workspace.playthrough().next();
  finishReading(workspace);
  CHECK(workspace.prompts().question()->title == "“Far” is locked");
  answer(workspace, "Replay level 2");
  win({"relay 2,0", "relay 4,0"});
  workspace.playthrough().next();
  finishReading(workspace);
  CHECK(workspace.playthrough().progress()->entry == 2);
  CHECK(workspace.tabs().all().size() == 1);
  workspace.playthrough().next();
  finishReading(workspace);
  CHECK(mentions(workspace.prompts().question()->text, "5 of 9"));
  CHECK(workspace.tabs().all().empty());
}

TEST_CASE_FIXTURE(OpenPack, "kept levels outlast the next batch, and only they go into the pack") {
  editor::GeneratorSession& generator = workspace.generator();
  generator.chooseKind(*findKind("sky"));
  generator.settings().count = 3;
  generator.start(workspace.scheduler());
  settle();
  REQUIRE(generator.chosen().size() == 3);
  generator.levels()[1].kept = true;
  const Level kept = generator.levels()[1].level;
  generator.start(workspace.scheduler());
  settle();
  REQUIRE(generator.levels().size() == 4);
  CHECK(generator.settings().seed == "acorn-2");
  workspace.quit();
  answer(workspace, "Cancel");
  workspace.additions().addGenerated(workspace.generator());
  settle();
  REQUIRE(campaign().size() == 4);
  CHECK(campaign().file(3).level()->puzzle() == kept.puzzle());

  workspace.packs().openEntry(3);
  finishReading(workspace);
  editor::Tab& tab = *workspace.tabs().active();
  tab.rename("Mine", false);
  CHECK(mentions(textOf(tab.level()), "\"seed\": \"acorn-1\""));
  tab.transform(Symmetry::TurnRight);
  CHECK_FALSE(mentions(textOf(tab.level()), "generated"));
}

TEST_CASE_FIXTURE(OpenPack,
                  "every shipped pack keeps its promises, and a copy of it that was edited is not reset") {
  for (const KindPtr& kind : allKinds()) {
    CAPTURE(kind->id());
    openFiles(workspace, {editor::copySamplePack(*kind, scratch.path("samples")).value()});
    settle();
    CHECK(campaign().size() >= 5);
    CHECK(promises() == std::vector{kKept, kKept, kKept});
    CHECK(campaign().gaps().empty());
  }
  workspace.packs().edit("Remove", editor::withoutEntry(campaign().pack(), 0));
  const Pack edited = campaign().pack();
  CHECK(readSource(editor::copySamplePack(*allKinds().back(), scratch.path("samples")).value()).pack ==
        edited);
}

TEST_CASE_FIXTURE(OpenPack, "Fix all pars is one undo step, which spares a file that has changed since") {
  write(1, 9);
  write(2, 8);
  settle();
  const std::string first = scratch.read("1.level.json");
  workspace.packs().offerToFixPars();
  answer(workspace, "Write 2 pars");
  write(2, 77);
  workspace.packs().undo();
  CHECK(scratch.read("1.level.json") == first);
  CHECK(mentions(scratch.read("2.level.json"), "\"par\": 77"));
  CHECK(saysInOrder(workspace.prompts().question()->text, {"2.level.json", "changed"}));
  workspace.packs().redo();
  CHECK(mentions(scratch.read("1.level.json"), "\"par\": 1"));
}

TEST_CASE_FIXTURE(OpenPack, "undo asks before it takes an outside change out of the pack's file") {
  Pack theirs = saved();
  theirs.name = "Theirs";
  scratch.write("trek.pack.json", writePack(theirs));
  settle();
  workspace.packs().undo();
  CHECK(saved() == theirs);
  answer(workspace, "Undo it");
  CHECK(saved().name == "Trek");
}

TEST_CASE_FIXTURE(OpenPack, "a level is known to be in the pack through a link of another name") {
  std::filesystem::rename(scratch.path("2.level.json"), scratch.path("real.level.json"));
  std::filesystem::create_symlink("real.level.json", scratch.path("2.level.json"));
  settle();
  CHECK(campaign().indexOf({canonicalPath(scratch.path("real.level.json"))}) == 1);
}

TEST_CASE_FIXTURE(OpenPack, "a level that starts solved is pointed out") {
  scratch.write("1.level.json", textOf(heatLevel({"S.C"}, 2)));
  settle();
  CHECK(std::ranges::count(campaign().gaps(), "already-solved", &PackProblem::code) == 1);
}

TEST_CASE_FIXTURE(OpenPack, "playing on goes past a level that has been won") {
  workspace.playthrough().start();
  finishReading(workspace);
  win({"relay 2,0"});
  workspace.tabs().show(editor::Page::Pack);
  workspace.playthrough().start();
  finishReading(workspace);
  CHECK(workspace.playthrough().progress()->entry == 1);
}

}  // namespace
}  // namespace parsmith::test
