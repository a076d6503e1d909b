#include "core/kind/kind.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

using Filter = editor::Batch::Filter;

constexpr const char* kMixedBoards =
    "Fine\npar: 2\n...B\nAA.B\n....\n....\n\n"
    "Short\n...B\nAA.B\n...\n....\n\n"
    "Stuck\nAA.B\n...B\n...B\n\n"
    "Wrong\npar: 9\nCC..D\n..B.D\nAAB.D\n.....\nEE...\n.....\n\n"
    "Mirrored\n....\n....\nAA.B\n...B\n\n"
    "Skipped\nrequire: piece:B\nBB.\n...\nAA.\n";

struct Pasting {
  explicit Pasting(Limits limits = kAmple) : workspace(builtInReader(), {}, {}, limits) {
    workspace.clipboard().use(
        {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }});
    workspace.importer().setLegendFolder(scratch.path("legends"));
  }
  void paste(const std::string& text) {
    clipboard = text;
    workspace.clipboard().pasteBoards();
  }
  void finish() {
    finishReading(workspace);
    REQUIRE(eventually([&] {
      workspace.update(0);
      return !batch.busy();
    }));
  }
  Names shown() {
    Names titles;
    for (const int row : batch.shown()) titles.push_back(batch.rows()[row].title());
    return titles;
  }

  Scratch scratch;
  std::string clipboard;
  editor::Workspace workspace;
  editor::Batch& batch = workspace.batch();
};

TEST_CASE_FIXTURE(Pasting, "pasted boards are graded, filtered, sorted, stepped through and opened") {
  paste(kMixedBoards);
  CHECK(workspace.tabs().isShowing(editor::Page::Batch));
  CHECK(workspace.tabs().all().empty());
  finish();
  for (const auto& [filter, title] : {std::pair(Filter::Invalid, "Short"),
                                      {Filter::Unsolvable, "Stuck"},
                                      {Filter::WrongPar, "Wrong"},
                                      {Filter::Copy, "Mirrored"},
                                      {Filter::Bypassed, "Skipped"}}) {
    batch.setFilter(filter);
    CHECK(shown() == Names{title});
  }
  batch.setFilter(Filter::All);
  batch.sortBy(editor::Batch::Column::Par);
  CHECK(shown() == Names{"Skipped", "Fine", "Mirrored", "Wrong", "Short", "Stuck"});
  batch.sortBy(editor::Batch::Column::Name);
  batch.sortBy(editor::Batch::Column::Name);
  CHECK(shown() == Names{"Wrong", "Stuck", "Skipped", "Short", "Mirrored", "Fine"});
  batch.select(4);
  CHECK(batch.selectNextProblem());
  CHECK(batch.selected() == 3);

  workspace.importer().openRow(1);
  workspace.importer().openRow(1);
  REQUIRE(workspace.tabs().all().size() == 1);
  CHECK(rowsOf(workspace.tabs().active()->level(), "pieces").at(2) == "...");
  CHECK(workspace.prompts().takeNotice().value().starts_with("At line 11, column 4"));
}

TEST_CASE_FIXTURE(Pasting, "the report holds the rows that are shown, and asks before it replaces a file") {
  paste("Name,Board\n=SUM(A1),oooBAAoBoooooooo\nOther,AAooooooo\n");
  finish();
  scratch.write("r.csv", "mine");
  workspace.importer().askToSaveReport();
  workspace.prompts().answerFiles({scratch.path("r")});
  CHECK(scratch.read("r.csv") == "mine");
  answer(workspace, "Replace it");
  CHECK(mentions(scratch.read("r.csv"), "\r\nPaste 1:2,\"'=SUM(A1)\",gridlock,solvable,2,,"));
}

TEST_CASE("Try longer grades the unknown boards again with more room") {
  Pasting pasting({.seconds = 3600, .bytes = 1});
  pasting.paste("BAAC/BAAC/DEFG/..../....\nAAooooooo");
  pasting.finish();
  REQUIRE(pasting.batch.count(Filter::Unknown) > 0);
  for (int tries = 0; tries < 16 && pasting.batch.count(Filter::Unknown) > 0; ++tries) {
    pasting.batch.tryLonger();
    pasting.finish();
  }
  CHECK(pasting.batch.rows().front().report.par.has_value());
}

TEST_CASE_FIXTURE(Pasting,
                  "many level files go to the batch, open as themselves, and are graded again once changed") {
  for (char name = 'a'; name < 'k'; ++name)
    scratch.write(std::string{name} + ".level.json",
                  textOf(gridlock({"AA.", "...", "..."}, {}, R"("par": 5)")));
  openFiles(workspace, {scratch.folder()});
  finish();
  CHECK(batch.count(Filter::WrongPar) == 10);
  workspace.importer().openRow(0);
  finishGrading(workspace);
  workspace.saver().fixPar(*workspace.tabs().active());
  workspace.tabs().show(editor::Page::Batch);
  finish();
  CHECK(batch.count(Filter::WrongPar) == 9);
}

TEST_CASE_FIXTURE(Pasting, "Copy gives other programs text, and Paste takes theirs") {
  editor::Tab& tab = workspace.tabs().add(sample("First jam"));
  workspace.clipboard().copy(tab);
  workspace.clipboard().paste(tab);
  CHECK(tab.isFloating());
  tab.cancelStroke();
  clipboard = "From a friend:\n\n" + clipboard;
  workspace.clipboard().paste(tab);
  REQUIRE(workspace.tabs().all().size() == 2);
  CHECK(workspace.tabs().active()->level() == sample("First jam"));
  paste("Dear diary");
  CHECK(mentions(workspace.prompts().takeNotice().value(), "no board"));
}

TEST_CASE_FIXTURE(Pasting, "the editor asks about a kind that is not clear") {
  paste("AB.\nCC.\nC.D\n");
  CHECK(workspace.tabs().all().empty());
  workspace.importer().readingQuestion()->choose({.kind = "klotski"});
  workspace.importer().confirmReading();
  CHECK(workspace.tabs().active()->level().kind->id() == "klotski");
}

TEST_CASE_FIXTURE(Pasting,
                  "a reading is asked for once for files of one shape, and not taken to another folder") {
  const std::string board = "AAA...\n...B..\nPP.B..\n......\n......\n......\n";
  editor::Importer& importer = workspace.importer();
  openFiles(workspace, {scratch.write("one/a.txt", board), scratch.write("one/b.txt", board)});
  REQUIRE(importer.readingQuestion() != nullptr);
  CHECK(importer.readingQuestion()->board() == nullptr);
  importer.readingQuestion()->choose({.hero = "P"});
  importer.confirmReading();
  CHECK(importer.readingQuestion() == nullptr);
  finish();
  REQUIRE(batch.rows().size() == 2);
  CHECK(batch.rows()[1].report.par == 2);

  openFiles(workspace, {scratch.write("two/a.txt", board)});
  REQUIRE(importer.readingQuestion() != nullptr);
  importer.cancelReading();
  CHECK(batch.rows().size() == 2);
  CHECK(workspace.tabs().all().empty());
}

TEST_CASE_FIXTURE(Pasting, "a paste that was read without a question can be read again another way") {
  paste("....\n..B.\n..B.\n.AA.\n");
  workspace.importer().readAgain();
  REQUIRE(workspace.importer().readingQuestion() != nullptr);
  workspace.importer().readingQuestion()->choose({.exit = "left"});
  workspace.importer().confirmReading();
  CHECK(workspace.tabs().active()->level().fieldOr<std::string>("exit") == "left");
  paste("....\n..B.\n..B.\n.AA.\n");
  CHECK(workspace.tabs().active()->level().fieldOr<std::string>("exit") != "left");
}

TEST_CASE_FIXTURE(Pasting, "a map's legend is asked for once") {
  const std::string map = R"(<map width="3" height="3"><tileset firstgid="1" name="t"/>
      <layer><data encoding="csv">1,1,0,0,0,0,0,0,2</data></layer></map>)";
  openFiles(workspace, {scratch.write("one.tmx", map)});
  editor::LegendQuestion* question = workspace.importer().legendQuestion();
  REQUIRE(question != nullptr);
  question->assign("t:0", "hero");
  question->assign("t:1", "wall");
  workspace.importer().confirmLegend();
  openFiles(workspace, {scratch.write("two.tmx", map)});
  CHECK(workspace.importer().legendQuestion() == nullptr);
  CHECK(workspace.tabs().active()->level() ==
        gridlock({"AA.", "...", "..."}, {"...", "...", "..#"}, R"("name": "two")"));
}

TEST_CASE_FIXTURE(Pasting,
                  "a legend's question shows each tile's picture and class, from the tileset's own file") {
  REQUIRE(makeFolders(scratch.path("art")).has_value());
  scratch.write("art/sheet.bmp", stripedBitmap({4, 2}));
  SUBCASE("in XML") {
    scratch.write(
        "art/t.set",
        R"(<tileset tilewidth="1" tileheight="2"><image source="sheet.bmp"/><tile id="1" type="Wall"/></tileset>)");
  }
  SUBCASE("in JSON") {
    scratch.write(
        "art/t.set",
        R"({"tilewidth": 1, "tileheight": 2, "image": "sheet.bmp", "tiles": [{"id": 1, "type": "Wall"}]})");
  }
  openFiles(workspace,
            {scratch.write("one.tmx", R"(<map width="3" height="3"><tileset firstgid="1" source="art/t.set"/>
      <layer><data encoding="csv">1,1,0,0,0,0,0,5,2</data></layer></map>)")});
  const editor::LegendQuestion* question = workspace.importer().legendQuestion();
  REQUIRE(question != nullptr);
  CHECK(question->legend().meaningOf("t:1") == "wall");
  REQUIRE(question->pictureOf(1) != nullptr);
  REQUIRE(question->pictureOf(2) != nullptr);
  CHECK(question->pictureOf(1)->size == Point{48, 96});
  CHECK(question->pictureOf(1)->rgba.at(0) == 0);
  CHECK(question->pictureOf(2)->rgba.at(0) == 255);
  CHECK(question->pictureOf(5) == nullptr);
}

TEST_CASE_FIXTURE(Pasting,
                  "the good boards go into a pack with their pars, and a mended one follows its file") {
  paste(kMixedBoards);
  finish();
  workspace.importer().openRow(2);
  drag(*workspace.tabs().active(), "erase", {{3, 0}});
  workspace.saver().save(*workspace.tabs().active());
  workspace.prompts().answerFiles({scratch.path("freed")});
  finish();
  CHECK(batch.count(Filter::Unsolvable) == 0);
  workspace.additions().addSoundBoards(workspace.batch());
  workspace.prompts().answerFiles({scratch.path("mine")});
  CHECK(workspace.packs().campaign()->pack().entries() == Names{"fine.level.json", "freed.level.json"});
  CHECK(mentions(scratch.read("fine.level.json"), "\"par\": 2"));
  const Names files = scratch.names();
  workspace.additions().addSoundBoards(workspace.batch());
  CHECK(scratch.names() == files);

  scratch.write("fine.level.json", textOf(gridlock({"AA.B", "...B", "...B"})));
  workspace.tabs().show(editor::Page::Batch);
  finish();
  CHECK(batch.count(Filter::Unsolvable) == 1);
}

TEST_CASE_FIXTURE(Pasting, "pasted boards are not lost to a quit unasked") {
  SUBCASE("one") { paste("...B\nAA.B\n....\n....\n"); }
  SUBCASE("many") { paste(kMixedBoards); }
  workspace.quit();
  answer(workspace, "Cancel");
  CHECK_FALSE(workspace.hasQuit());
}

TEST_CASE_FIXTURE(Pasting,
                  "pasted boards are not cleared unasked, and one that was not read whole is not good") {
  paste("radius: 3\n...B\nAA.B\n....\n....\n\nAA.\n...\n...\n");
  finish();
  CHECK(batch.soundRows() == std::vector{1});
  workspace.importer().clearBatch();
  CHECK(batch.rows().size() == 2);
  answer(workspace, "Clear them");
  CHECK(batch.rows().empty());
}

}  // namespace
}  // namespace parsmith::test
