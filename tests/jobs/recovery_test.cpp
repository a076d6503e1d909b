#include <filesystem>
#include <memory>

#include "core/kind/kind.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

struct Restarts {
  // The editor before it is dropped without a word, as a kill leaves it.
  editor::Workspace& restart() {
    workspace.reset();
    workspace = std::make_unique<editor::Workspace>(builtInReader(), editor::Preferences(),
                                                    std::function<void()>(), kAmple);
    workspace->recovery().keepJournalIn(scratch.path("recovery"));
    return *workspace;
  }
  void backUp() const {
    finishReading(*workspace);
    REQUIRE(eventually([&] {
      workspace->update(0);
      return workspace->recovery().isBackedUp();
    }));
  }
  Level editFile() {
    openFiles(restart(), {scratch.write("уровень 関卡.level.json", textOf(sample("First jam")))});
    drag(*workspace->tabs().active(), "wall", {{0, 0}});
    backUp();
    return workspace->tabs().active()->level();
  }
  void failToBackUp() {
    scratch.write("recovery", "a file in the folder's place");
    restart().tabs().add(sample("Dawn")).rename("New", false);
    REQUIRE(eventually([&] {
      workspace->update(0);
      return workspace->prompts().question() != nullptr;
    }));
  }
  std::string file() const { return scratch.read("уровень 関卡.level.json"); }

  Scratch scratch;
  std::unique_ptr<editor::Workspace> workspace;
};

TEST_CASE_FIXTURE(Restarts, "unsaved and untitled work comes back after a kill, even after a second one") {
  const Level edited = editFile();
  workspace->tabs().add(findKind("heat")->starter()).rename("Λαβύρινθος", false);
  const Level untitled = workspace->tabs().active()->level();
  workspace->tabs().add(sample("Dawn"));
  backUp();

  answer(restart(), "Ask next time");
  answer(restart(), "Restore");
  answer(restart(), "Restore");
  REQUIRE(workspace->tabs().all().size() == 2);
  CHECK(workspace->tabs().all()[1]->level() == untitled);
  CHECK(workspace->tabs().all()[1]->document().hasUnsavedEdits());
  editor::Tab& tab = *workspace->tabs().all()[0];
  CHECK(tab.level() == edited);
  workspace->saver().save(tab);
  CHECK(file() == textOf(edited));
  backUp();
  answer(restart(), "Restore");
  CHECK(workspace->tabs().all().size() == 1);
}

TEST_CASE_FIXTURE(Restarts,
                  "a pasted board and a level whose file is gone come back, and an unreadable backup stays") {
  const Level pasted = gridlock({"AA.", "...", "..."});
  openFiles(restart(), {scratch.write("a.level.json", textOf(sample("Dawn")))});
  std::filesystem::remove(scratch.path("a.level.json"));
  backUp();
  workspace->tabs().add(pasted);
  backUp();
  const std::string newer = scratch.write("recovery/1/9.level.json", R"({"format": 2})");
  answer(restart(), "Restore");
  answer(restart(), "Restore");
  REQUIRE(workspace->tabs().all().size() == 2);
  CHECK(workspace->tabs().all()[0]->level() == sample("Dawn"));
  CHECK(workspace->tabs().all()[1]->level() == pasted);
  CHECK(std::filesystem::exists(newer));
}

TEST_CASE_FIXTURE(Restarts, "work that was discarded is not offered again") {
  editFile();
  SUBCASE("on quitting") {
    workspace->quit();
    answer(*workspace, "Discard changes");
    workspace->recovery().closeJournal();
  }
  SUBCASE("when it was offered") { answer(restart(), "Discard"); }
  CHECK(restart().prompts().question() == nullptr);
  CHECK(std::filesystem::is_empty(scratch.path("recovery")));
}

TEST_CASE_FIXTURE(Restarts, "the work of an editor that is still running is left to it") {
  editFile();
  editor::Workspace second{builtInReader()};
  second.recovery().keepJournalIn(scratch.path("recovery"));
  CHECK(second.prompts().question() == nullptr);
  second.recovery().closeJournal();
  CHECK(restart().prompts().question() != nullptr);
}

TEST_CASE_FIXTURE(Restarts, "restored work does not overwrite a file that has changed since") {
  const Level edited = editFile();
  const Level theirs = sample("Side street");
  scratch.write("уровень 関卡.level.json", textOf(theirs));
  answer(restart(), "Restore");
  workspace->update(0);
  editor::Tab& tab = *workspace->tabs().active();
  SUBCASE("keeping it") {
    answer(*workspace, "Keep my edits");
    workspace->tabs().activate(&tab);
    workspace->update(0);
    CHECK(workspace->prompts().question() == nullptr);
    workspace->saver().save(tab);
    answer(*workspace, "Cancel");
  }
  SUBCASE("loading the file") {
    answer(*workspace, "Load the file");
    CHECK(tab.level() == theirs);
    tab.undo();
  }
  CHECK(tab.level() == edited);
  CHECK(file() == textOf(theirs));
}

TEST_CASE_FIXTURE(Restarts, "a journal that cannot be written says so once") {
  failToBackUp();
  CHECK(saysInOrder(workspace->prompts().question()->title, {"not", "backed up"}));
  CHECK_FALSE(workspace->recovery().isBackedUp());
}

TEST_CASE_FIXTURE(Restarts, "a backup that failed is made once there is room, with no further edit") {
  failToBackUp();
  std::filesystem::remove(scratch.path("recovery"));
  backUp();
  answer(restart(), "Restore");
  CHECK(workspace->tabs().active()->level().name == "New");
}

TEST_CASE_FIXTURE(Restarts, "a generated level that was kept comes back") {
  editor::GeneratorSession& generator = restart().generator();
  generator.chooseKind(*findKind("chain"));
  generator.settings().count = 2;
  generator.start(workspace->scheduler());
  REQUIRE(eventually([&] {
    workspace->update(0);
    return !generator.running();
  }));
  generator.levels().at(1).kept = true;
  const Level kept = generator.levels().at(1).level;
  backUp();
  answer(restart(), "Restore");
  REQUIRE(workspace->tabs().all().size() == 1);
  CHECK(workspace->tabs().active()->level() == kept);
  workspace->saver().close(*workspace->tabs().active());
  answer(*workspace, "Cancel");
}

TEST_CASE_FIXTURE(Restarts,
                  "pasted rows come back as they were read, and a new paste does not replace them") {
  const auto summary = [&] {
    REQUIRE(eventually([&] {
      workspace->update(0);
      return !workspace->batch().busy();
    }));
    Names rows;
    for (const auto& row : workspace->batch().rows()) {
      rows.push_back(row.report.source.substr(row.ref.path.size()) +
                     (row.isSound() ? " sound " : " flawed ") +
                     (row.board ? textOf(row.board->level) : row.report.problems.at(0).message));
    }
    return rows;
  };
  // The first is solvable, but was not read whole. The last is no board.
  restart().importer().paste("radius: 3\n...B\nAA.B\n....\n....\n\nAA.\n...\n...\n\n{\"kind\": 5}\n");
  const Names before = summary();
  REQUIRE(before.size() == 3);
  REQUIRE(workspace->batch().soundRows() == std::vector{1});
  backUp();
  answer(restart(), "Ask next time");
  answer(restart(), "Restore");
  answer(restart(), "Restore");
  CHECK(workspace->tabs().isShowing(editor::Page::Batch));
  CHECK(summary() == before);
  workspace->importer().paste("1 AAooooooo\n1 oooAAoooo\n");
  backUp();
  answer(restart(), "Restore");
  CHECK(summary().size() == 5);

  SUBCASE("cleared") {
    workspace->batch().clear();
    backUp();
  }
  SUBCASE("discarded") { answer(restart(), "Discard"); }
  CHECK(restart().prompts().question() == nullptr);
  CHECK(std::filesystem::is_empty(scratch.path("recovery")));
}

TEST_CASE_FIXTURE(Restarts, "pasted rows that cannot be read back are left where they are") {
  const std::string file = scratch.write("recovery/1/pasted-1.jsonl", R"({"paste": "Paste 1", "newer": 1})");
  CHECK(restart().prompts().question() == nullptr);
  CHECK(std::filesystem::exists(file));
}

TEST_CASE_FIXTURE(Restarts, "a traced picture comes back where it lay, even if its file is gone") {
  SUBCASE("on a new level") { restart().tabs().add(findKind("gridlock")->starter()); }
  SUBCASE("on a saved level") {
    openFiles(restart(), {scratch.write("a.level.json", textOf(sample("Dawn")))});
  }
  openFiles(*workspace, {scratch.write("sketch.bmp", stripedBitmap({6, 4}))});
  backUp();
  editor::Tracing& laid = workspace->tabs().active()->tracing().value();
  laid.skew(0, {-0.3F, 0.7F});
  laid.strength = 80;
  laid.placing = false;
  const editor::Tracing before = laid;
  backUp();
  std::filesystem::remove(scratch.path("sketch.bmp"));
  answer(restart(), "Restore");
  answer(restart(), "Restore");
  editor::Tab& tab = *workspace->tabs().active();
  const editor::Tracing after = tab.tracing().value();
  CHECK(after.photo()->rgba == before.photo()->rgba);
  CHECK(after.corners() == before.corners());
  CHECK(after.strength == 80);
  CHECK_FALSE(after.placing);

  tab.tracing().reset();
  tab.rename("Traced", false);
  backUp();
  answer(restart(), "Restore");
  CHECK_FALSE(workspace->tabs().active()->tracing().has_value());
}

TEST_CASE_FIXTURE(Restarts, "a journal of version 0.1.0 is restored") {
  const std::string saved = textOf(sample("Dawn"));
  const std::string path = scratch.write("a.level.json", saved);
  Level edited = sample("Dawn");
  edited.name = "Dusk";
  scratch.write("recovery/1/3.level.json", textOf(edited));
  scratch.write("recovery/1/3.level.json.origin", path + '\0' + saved);
  answer(restart(), "Restore");
  workspace->saver().save(*workspace->tabs().active());
  CHECK(scratch.read("a.level.json") == textOf(edited));
}

TEST_CASE("a watch wakes for a level that another program writes") {
  const Scratch scratch;
  std::atomic<bool> woken = false;
  FolderWatch watch([&] { woken = true; });
  watch.watch({scratch.path("a.level.json")});
  CHECK_FALSE(watch.takeChange());
  scratch.write("a.level.json", "{}");
  REQUIRE(eventually([&] { return woken.load(); }));
  CHECK(watch.takeChange());
}

}  // namespace
}  // namespace parsmith::test
