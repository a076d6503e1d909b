// A game, and a file of several levels, that the program does not know until it runs.
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/format.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "editor/grading/fix_par.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

// A frog on a row of cells hops to the right, up to `reach` cells at a time. It must get to the last one, and
// cannot land on a stone.
class HopPosition final : public Position {
 public:
  HopPosition(std::u32string row, int reach, int at, int hops)
      : row_(std::move(row)), reach_(reach), at_(at), hops_(hops) {}

  Standing standing() const override { return at_ + 1 == sizeOf(row_) ? Standing::Won : Standing::Playing; }
  int cost() const override { return hops_; }
  Scene scene() const override { return {}; }

  std::vector<Turn> turns() const override {
    std::vector<Turn> all;
    for (int to = at_ + 1; to <= at_ + reach_ && to < sizeOf(row_); ++to) {
      if (row_[to] != U'#')
        all.push_back({.action = fmt::format("hop {}", to - at_),
                       .after = std::make_shared<HopPosition>(row_, reach_, to, hops_ + 1)});
    }
    return all;
  }

  // The longest hop is never worse than another.
  Outcome finish(Budget& budget) const override {
    if (standing() == Standing::Won) return Optimal{};
    const std::vector<Turn> hops = turns();
    if (hops.empty()) return Impossible{};
    Outcome outcome = hops.back().after->finish(budget);
    if (Solution* rest = solutionOf(outcome)) {
      rest->actions.insert(rest->actions.begin(), hops.back().action);
      ++rest->cost;
    }
    return outcome;
  }

 private:
  std::u32string row_;
  int reach_;
  int at_;
  int hops_;
};

class Hop final : public Kind, public Solver {
 public:
  explicit Hop(int reach)
      : Kind({.id = "hop",
              .title = "Hop",
              .unit = "hop",
              .smallestSide = 1,
              .largestSide = 20,
              .layers = {{.key = "tiles", .symbols = U"#", .wall = U'#'}},
              .brushes = {{.id = "stone", .label = "Stone", .target = "tiles", .symbol = U'#'}}},
             fmt::format("reach {}", reach)),
        reach_(reach) {}

  Level starter() const override { return levelOn("...."); }
  std::vector<Problem> validate(const Level& level) const override { return checkValues(schema(), level); }
  std::vector<Mechanic> mechanics(const Level& /*level*/) const override { return {}; }
  Scene describe(const Level& level, std::string_view /*view*/) const override {
    return {Box::of(level.bounds())};
  }
  PositionPtr play(const Level& level) const override {
    return std::make_shared<HopPosition>(level.layer("tiles").rows().at(0), reach_, 0, 0);
  }
  Solution review(const Level& /*level*/, const Names& actions) const override {
    return {actions, sizeOf(actions)};
  }
  const Solver& solver() const override { return *this; }

  Outcome solve(const Level& level, const Query& /*query*/, Budget& budget) const override {
    return play(level)->finish(budget);
  }
  Survey survey(const Level& /*level*/, const Optimal& /*best*/, Budget& /*budget*/) const override {
    return {};
  }

  Level levelOn(const std::string& row) const {
    return {.kind = shared_from_this(), .layers = {{"tiles", Grid({row})}}};
  }

 private:
  int reach_;
};

// A level a line: its row, and its par or 0.
class HopFormat final : public Format {
 public:
  bool recognises(const Source& source, std::string_view /*content*/) const override {
    return source.path.ends_with(suffix());
  }

  void read(Source& source, std::string_view content) const override {
    const auto kind = source.kinds.named("hop");
    if (!kind) return source.errors.push_back(kind.error());
    std::istringstream lines{std::string(content)};
    std::string row;
    for (int par = 0; lines >> row >> par;) {
      source.boards.push_back(
          {{.kind = *kind, .layers = {{"tiles", Grid({row})}}}, sizeOf(source.boards) + 1});
      if (par > 0) source.boards.back().level.par = par;
    }
  }

  std::string suffix() const override { return ".hop"; }

  std::string write(const Source& /*original*/, const Contents& contents) const override {
    std::string text;
    for (const Level& level : contents.levels)
      text += fmt::format("{} {}\n", rowsOf(level, "tiles").at(0), level.par.value_or(0));
    return text;
  }
};

constexpr const char* kThreeLevels = "..... 2\n....... 9\n.##.. 0\n";

struct LoadedKind {
  LoadedKind() {
    useRules(2);
    openFiles(workspace, {scratch.write("pond.hop", kThreeLevels)});
  }

  static FileReader hopReader() {
    FileReader reader = builtInReader();
    reader.addFormat(std::make_shared<HopFormat>());
    return reader;
  }

  void useRules(int reach) {
    Catalog kinds = workspace.kinds();
    kinds.add(hop = std::make_shared<Hop>(reach));
    workspace.useKinds(kinds);
  }

  editor::Tab& level(int id) { return *workspace.tabs().withLevel({scratch.path("pond.hop"), id}); }

  std::optional<int> parOf(int id) {
    workspace.tabs().activate(&level(id));
    finishGrading(workspace);
    return level(id).report()->par();
  }

  std::vector<std::optional<int>> pars() { return {parOf(1), parOf(2), parOf(3)}; }

  void finishAll() {
    finishReading(workspace);
    REQUIRE(eventually([&] {
      workspace.update(0);
      const editor::Campaign* campaign = workspace.packs().campaign();
      return !workspace.batch().busy() && (campaign == nullptr || !campaign->busy());
    }));
  }

  Scratch scratch;
  std::shared_ptr<const Hop> hop;
  editor::Workspace workspace{hopReader(), {}, {}, kAmple};
};

TEST_CASE_FIXTURE(
    LoadedKind,
    "a file of three levels of a new kind is edited and graded, and new rules leave no old proof") {
  REQUIRE(workspace.tabs().all().size() == 3);
  CHECK(pars() == Pars{2, 3, std::nullopt});
  CHECK(level(3).report()->verdict() == Verdict::Unsolvable);

  drag(level(2), "stone", {{2, 0}});
  CHECK(pars() == Pars{2, 4, std::nullopt});
  workspace.saver().fixPar(level(2));
  CHECK(scratch.read("pond.hop") == "..... 2\n..#.... 4\n.##.. 0\n");
  CHECK_FALSE(level(1).document().hasUnsavedEdits());
  const editor::ReportPtr old = level(2).lastGraded();
  workspace.grading().startPlaying(level(3));

  useRules(3);
  for (const int id : {1, 2, 3}) {
    CHECK(level(id).report() == nullptr);
    CHECK(workspace.grading().grader().reportFor(level(id).level()) == nullptr);
    CHECK_FALSE(editor::offerFixPar(level(id).document(), level(id).report()).par.has_value());
    CHECK_FALSE(level(id).document().hasUnsavedEdits());
  }
  CHECK_FALSE(old->isAbout(level(2).level()));
  CHECK(pars() == Pars{2, 2, 2});
  CHECK(level(3).play() == nullptr);
  CHECK(gradeOf(*level(2).report(), level(2).level().par) == Grade::Fail);

  // The board before the edit had a proof too.
  workspace.saver().undo(level(2));
  workspace.saver().undo(level(2));
  CHECK(rowsOf(level(2).level(), "tiles") == Names{"......."});
  CHECK(level(2).report() == nullptr);
  CHECK(parOf(2) == 2);
}

TEST_CASE_FIXTURE(LoadedKind, "the same rules, loaded again, keep their proofs") {
  CHECK(parOf(2) == 3);
  useRules(2);
  CHECK(workspace.grading().grader().reportFor(level(2).level()) != nullptr);
  CHECK(level(2).report()->par() == 3);
}

TEST_CASE_FIXTURE(LoadedKind, "new rules reach the pack and the batch") {
  Level across = hop->levelOn(".......");
  across.par = 3;
  openFiles(workspace, {writePackOf(scratch, {across})});
  workspace.importer().paste(textOf(across) + textOf(hop->levelOn(".##..")));
  finishAll();
  const editor::Campaign& campaign = *workspace.packs().campaign();
  const auto& rows = workspace.batch().rows();
  CHECK(campaign.soundness() == editor::Promise::Kept);
  CHECK(rows.at(1).report.verdict == Verdict::Unsolvable);

  useRules(3);
  CHECK(campaign.soundness() == editor::Promise::Checking);
  CHECK_FALSE(rows.at(0).report.par.has_value());
  CHECK_FALSE(rows.at(1).report.verdict.has_value());
  finishAll();
  CHECK(campaign.soundness() == editor::Promise::Broken);
  CHECK(campaign.file(0).check.value().par == 2);
  CHECK(rows.at(1).report.par == 2);
}

TEST_CASE_FIXTURE(LoadedKind,
                  "a kind that is dropped reads no more files, and its open levels go on working") {
  hop.reset();
  Catalog kinds = workspace.kinds();
  kinds.remove("hop");
  workspace.useKinds(kinds);
  CHECK(level(1).kind().id() == "hop");
  CHECK(workspace.files().reader().read(scratch.path("pond.hop")).boards.empty());
  CHECK(parOf(1) == 2);
}

TEST_CASE_FIXTURE(LoadedKind, "a file's levels follow a change made outside, and one that is gone closes") {
  scratch.write("pond.hop", "... 1\n......... 4\n");
  finishReading(workspace);
  REQUIRE(workspace.tabs().all().size() == 2);
  CHECK(parOf(1) == 1);
  CHECK(parOf(2) == 4);
}

TEST_CASE_FIXTURE(LoadedKind, "edits to a level outlast its tab, and are asked about with the file's last") {
  drag(level(2), "stone", {{2, 0}});
  for (const int id : {2, 3}) workspace.saver().close(level(id));
  CHECK_FALSE(workspace.prompts().waiting());
  workspace.saver().close(level(1));
  answer(workspace, "Save");
  CHECK(scratch.read("pond.hop") == "..... 2\n..#.... 9\n.##.. 0\n");
  CHECK(workspace.tabs().all().empty());
}

TEST_CASE_FIXTURE(LoadedKind, "unsaved edits to several levels of a file come back after a kill") {
  {
    editor::Workspace killed(workspace.files().reader());
    killed.recovery().keepJournalIn(scratch.path("recovery"));
    openFiles(killed, {scratch.path("pond.hop")});
    for (const int tab : {1, 2}) drag(*killed.tabs().all().at(tab), "stone", {{3, 0}});
    killed.recovery().closeJournal();
  }
  workspace.recovery().keepJournalIn(scratch.path("recovery"));
  answer(workspace, "Restore");
  workspace.saver().save(level(3));
  CHECK(scratch.read("pond.hop") == "..... 2\n...#... 9\n.###. 0\n");
}

TEST_CASE_FIXTURE(LoadedKind, "a file of many levels opens as a batch, whose rows are edited in place") {
  std::string many;
  for (int cells = 2; cells < 12; ++cells) many += std::string(cells, '.') + " 0\n";
  openFiles(workspace, {scratch.write("lake.hop", many)});
  finishAll();
  REQUIRE(workspace.batch().rows().size() == 10);
  workspace.importer().openRow(9);
  finishGrading(workspace);
  workspace.saver().fixPar(*workspace.tabs().active());
  finishAll();
  CHECK(scratch.read("lake.hop").ends_with(".......... 0\n........... 5\n"));
  REQUIRE(workspace.batch().rows().size() == 10);
  CHECK(workspace.batch().rows().at(9).report.storedPar == 5);
}

TEST_CASE_FIXTURE(LoadedKind, "pars are written into a new format by the path that the command line takes") {
  const Source source = workspace.files().reader().read(scratch.path("pond.hop"));
  Pars proven;
  for (const BoardLine& board : source.boards) proven.push_back(gradeBoard(board, {}).report.par());
  REQUIRE(source.writePars(proven).has_value());
  CHECK(scratch.read("pond.hop") == "..... 2\n....... 3\n.##.. 0\n");
}

TEST_CASE_FIXTURE(LoadedKind, "loading a file that has lost the only open level keeps the edits in Undo") {
  drag(level(3), "stone", {{3, 0}});
  for (const int id : {1, 2}) workspace.saver().close(level(id));
  scratch.write("pond.hop", "... 1\n");
  finishReading(workspace);
  answer(workspace, "Load the file");
  workspace.update(0);
  REQUIRE(workspace.tabs().all().size() == 1);
  workspace.saver().undo(level(1));
  CHECK(rowsOf(level(1).document().sibling(3).level(), "tiles") == Names{".###."});
}

TEST_CASE_FIXTURE(LoadedKind, "a level that the open version of its file lacks is not faked with another") {
  drag(level(1), "stone", {{3, 0}});
  scratch.write("pond.hop", std::string(kThreeLevels) + ".... 2\n");
  finishReading(workspace);
  answer(workspace, "Keep my edits");
  std::optional<bool> opened;
  workspace.tabs().open({scratch.path("pond.hop"), 4}, false,
                        [&](editor::Tab* tab) { opened = tab != nullptr; });
  finishReading(workspace);
  CHECK(opened == false);
  CHECK(mentions(workspace.prompts().takeNotice().value(), "level 4"));
}

TEST_CASE_FIXTURE(LoadedKind, "levels that Undo brought back to a shortened file come back after a kill") {
  {
    editor::Workspace killed(workspace.files().reader());
    killed.recovery().keepJournalIn(scratch.path("recovery"));
    openFiles(killed, {scratch.path("pond.hop")});
    // What is left is like the last level, which must not pass for saved.
    scratch.write("pond.hop", ".##.. 0\n");
    finishReading(killed);
    killed.saver().undo(*killed.tabs().active());
    killed.recovery().closeJournal();
  }
  workspace.recovery().keepJournalIn(scratch.path("recovery"));
  answer(workspace, "Restore");
  Names rows;
  for (const auto& tab : workspace.tabs().all()) rows.push_back(rowsOf(tab->level(), "tiles").at(0));
  std::ranges::sort(rows);
  CHECK(rows == Names{".##..", ".....", "......."});
}

}  // namespace
}  // namespace parsmith::test
