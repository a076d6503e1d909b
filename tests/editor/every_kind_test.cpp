// What every registered kind must do. A new kind joins this suite by being registered.
#include <algorithm>
#include <span>
#include <thread>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

struct Example {
  Level level;
  Report report;
};

// Each kind's starter and samples, graded once for all the tests.
const std::vector<Example>& examples() {
  static const auto kExamples = [] {
    std::vector<Level> levels = samples();
    for (const KindPtr& kind : allKinds()) levels.push_back(kind->starter());
    std::vector<Example> graded;
    graded.reserve(levels.size());
    for (const Level& level : levels) graded.push_back({level, grade(level)});
    return graded;
  }();
  return kExamples;
}

void checkWins(const Level& level, const Solution& solution) {
  const PositionPtr end = playOut(level, solution);
  REQUIRE(end != nullptr);
  CHECK(end->standing() == Standing::Won);
  CHECK(end->cost() == solution.cost);
}

TEST_CASE("every kind ships six samples with their true par, and exactly one has a shortcut") {
  for (const KindPtr& kind : allKinds()) {
    int count = 0;
    int shortcuts = 0;
    for (const auto& [level, report] : examples()) {
      if (level.kind->id() != kind->id()) continue;
      INFO(textOf(level));
      CHECK(report.par() > 0);
      CHECK_FALSE(report.cutShort());
      auto problems = problemsOf(report, level.par);
      std::erase_if(problems, [](const Problem& problem) { return problem.code == "idle-wall"; });
      if (level.name.empty()) {
        CHECK(problems.empty());
        continue;
      }
      ++count;
      CHECK(level.par == report.par());
      if (gradeOf(report, level.par) == Grade::Fail) {
        ++shortcuts;
      } else {
        CHECK(problems.empty());
      }
    }
    CHECK(count >= 6);
    CHECK(shortcuts == 1);
  }
}

TEST_CASE("every kind's palette has distinct ids and keys, pictures, and targets that exist") {
  for (const KindPtr& kind : allKinds()) {
    const Schema& schema = kind->schema();
    Names ids{std::string(editor::kSelectTool), std::string(editor::kEraseTool)};
    std::string keys{editor::kSelectKey, editor::kEraseKey};
    for (const Brush& brush : schema.brushes) {
      CHECK_FALSE(contains(ids, brush.id));
      if (brush.shortcut != 0)
        CHECK(contains(keys, brush.shortcut) == (editor::variantsOf(schema, brush).front() != &brush));
      ids.push_back(brush.id);
      keys += brush.shortcut;
      CHECK_FALSE(brush.picture.shapes.empty());
      CHECK((schema.field(brush.target) != nullptr || brush.gesture == Gesture::OrderItems ||
             std::ranges::count(schema.layers, brush.target, &LayerSpec::key) == 1));
    }
    CHECK_FALSE(schema.howItPlays.empty());
  }
}

TEST_CASE("every kind saves and loads a level unchanged") {
  for (const Example& example : examples()) CHECK(readLevel(textOf(example.level)).value() == example.level);
}

TEST_CASE("every solution that a report offers wins in play mode, at its stated cost") {
  for (const auto& [level, report] : examples()) {
    INFO(textOf(level));
    checkWins(level, *report.solution());
    for (const Cluster& cluster : report.survey.value().clusters) {
      checkWins(level, cluster.example);
      CHECK(cluster.example.cost == cluster.cost);
    }
    for (const IntentRow& row : report.intent) {
      if (row.bypass() != nullptr) checkWins(level, *row.bypass());
    }
  }
}

TEST_CASE("along every solution, the next action is among the legal turns, and each turn plays by its name") {
  for (const auto& [level, report] : examples()) {
    INFO(textOf(level));
    Rng rng(1);
    PositionPtr position = level.kind->play(level);
    for (const std::string& action : report.solution()->actions) {
      const std::vector<Turn> turns = position->turns();
      REQUIRE(std::ranges::count(turns, action, &Turn::action) == 1);
      const Turn any = rng.pick(turns);
      CHECK(position->play(any.action).value().after->scene().shapes == any.after->scene().shapes);
      position = position->play(action).value().after;
    }
  }
}

TEST_CASE("turning or mirroring keeps par, the counts and the number of strategies") {
  for (const auto& [level, report] : examples()) {
    const Kind& kind = *level.kind;
    for (const Symmetry symmetry : {Symmetry::TurnRight, Symmetry::MirrorLeftRight, Symmetry::MirrorUpDown}) {
      if (isTurn(symmetry) ? !kind.schema().turns : isHanded(level)) continue;
      const Level image = kind.editor().transform(level, symmetry);
      INFO(textOf(image));
      const Report found = grade(image, Thoroughness::Par);
      REQUIRE(found.par() == report.par());
      Budget budget(kAmple);
      const Survey survey = kind.solver().survey(image, {*found.solution()}, budget);
      CHECK(survey.solutions == report.survey.value().solutions);
      CHECK(survey.clusters.size() == report.survey.value().clusters.size());
      CHECK(kind.editor().transform(image, symmetry == Symmetry::TurnRight ? Symmetry::TurnLeft : symmetry) ==
            level);
    }
  }
}

TEST_CASE("a kind that has no hard level needs no search: it proves par with no budget") {
  for (const auto& [level, report] : examples()) {
    if (hasHardLevel(*level.kind)) continue;
    CHECK(analyse(level, Thoroughness::Par, Budget({.seconds = 0, .bytes = 0})).par() == report.par());
  }
}

TEST_CASE("auto-solve wins every sample at par, and every frame on the way draws") {
  Scheduler scheduler;
  for (const auto& [level, report] : examples()) {
    INFO(textOf(level));
    editor::AssistedPlay game(scheduler, level, kAmple);
    game.autoSolve();
    REQUIRE(eventually([&] {
      for (int frame = 0; frame < 4; ++frame) {
        game.update(0.2F);
        const Scene scene = game.scene();
        CHECK((!scene.shapes.empty() || scene.stack.depth > 0));
      }
      return !game.solving();
    }));
    REQUIRE(game.win() != nullptr);
    CHECK(game.win()->cost == report.par());
    if (!report.anyIntent(IntentStatus::Bypassed)) CHECK(containsAll(game.win()->uses, level.require));
  }
}

TEST_CASE("a cancelled search stops, and claims no more than it proved") {
  for (const KindPtr& kind : allKinds()) {
    if (!hasHardLevel(*kind)) continue;
    const Level level = hardLevel(*kind);
    Control control;
    Report report;
    std::jthread worker([&] { report = analyse(level, Thoroughness::Full, Budget(kAmple, &control)); });
    CHECK(eventually([&] { return control.bound >= 4; }));
    control.stop = true;
    worker.join();
    CHECK_FALSE(report.par().has_value());
    REQUIRE(report.unfinished() != nullptr);
    CHECK(report.unfinished()->shortfall == Shortfall::Cancelled);
    CHECK(report.unfinished()->lowerBound <= control.bound + 1);
  }
}

TEST_CASE("a search that runs out of time or memory is never a proof") {
  for (const KindPtr& kind : allKinds()) {
    if (!hasHardLevel(*kind)) continue;
    const Level level = hardLevel(*kind);
    std::int64_t polls = 300;
    for (const Budget& budget :
         {Budget({.seconds = 0}), Budget({kAmple.seconds, kMebibyte}).metered(polls)}) {
      const Report report = analyse(level, Thoroughness::Full, budget);
      CHECK(gradeOf(report, std::nullopt) == Grade::Unknown);
      REQUIRE(report.unfinished() != nullptr);
      CHECK(report.unfinished()->shortfall != Shortfall::Cancelled);
    }
  }
}

void editAtRandom(Rng& rng, editor::Tab& tab) {
  const Schema& schema = tab.kind().schema();
  const Area board = tab.stage();
  const Area nearBoard{-1, -1, board.width + 2, board.height + 2};
  const auto side = [&] {
    return rng.between(schema.smallestSide, std::min(schema.largestSide, schema.smallestSide + 5));
  };
  const std::vector<Point> path{rng.cellIn(board), rng.cellIn(nearBoard), rng.cellIn(nearBoard)};
  switch (rng.below(14)) {
    case 0:
      if (!schema.layers.empty()) tab.resize(side(), side());
      break;
    case 1: tab.transform(static_cast<Symmetry>(rng.below(4))); break;
    case 2: drag(tab, editor::kSelectTool, path); break;
    case 3: drag(tab, rng.pick(schema.brushes).id, path, true); break;
    case 4:
      tab.begin(editor::beginPaste(tab.level(), tab.copy()));
      tab.moveStroke(Vec::centreOf(path.back()));
      tab.endStroke();
      break;
    case 5:
      for (const Mechanic& mechanic : tab.kind().mechanics(tab.level()))
        tab.setRequired(mechanic.id, rng.oneIn(3));
      break;
    case 6:
      for (const FieldSpec& field : schema.fields) {
        if (field.type == FieldType::Number) tab.setField(field, rng.between(field.least, field.least + 2));
      }
      break;
    default: drag(tab, rng.pick(schema.brushes).id, {path.begin(), path.begin() + rng.between(1, 2)});
  }
}

void checkWhatIsClaimed(const Level& level, int& solved) {
  INFO(textOf(level));
  const Kind& kind = *level.kind;
  CHECK(readLevel(textOf(level)).value() == level);
  CHECK_FALSE(kind.describe(level, {}).shapes.empty());
  CHECK_FALSE(kind.thumbnail(level).shapes.empty());
  CHECK((kind.editor().annotate(level, {}).empty() || !kind.schema().overlay.empty()));
  std::int64_t polls = 200;
  const Report report = analyse(level, Thoroughness::Full, Budget({kAmple.seconds, 300'000}).metered(polls));
  CHECK((report.verdict() == Verdict::Solvable || !problemsOf(report, level.par).empty()));
  if (report.solution() == nullptr) return;
  checkWins(level, *report.solution());
  ++solved;
}

TEST_CASE("boards painted at random always draw, save and grade, and undo takes every edit back") {
  for (const KindPtr& kind : allKinds()) {
    Rng rng(77);
    int solved = 0;
    for (int round = 0; round < 30; ++round) {
      editor::Tab tab(1, editor::Document(kind->starter()));
      for (int edit = 0; edit < 12; ++edit) {
        editAtRandom(rng, tab);
        checkWhatIsClaimed(tab.level(), solved);
      }
      const Level last = tab.level();
      while (tab.canUndo()) tab.undo();
      CHECK(tab.level() == kind->starter());
      while (tab.canRedo()) tab.redo();
      CHECK(tab.level() == last);
    }
    CHECK(solved > 30);
  }
}

TEST_CASE("a level file damaged at random is refused, or else opens, draws, edits and saves") {
  Rng rng(3);
  int opened = 0;
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string text = textOf(rng.pick(samples()));
    for (int damage = rng.between(1, 3); damage > 0; --damage) {
      const int at = rng.below(sizeOf(text));
      const int removed = rng.below(3);
      text.replace(at, removed,
                   rng.pick(Names{"", ".", "A", "B", "#", " ", "9999999", "-", "\",\"", "\"", "é", "[]"}));
    }
    const auto level = readLevel(text);
    ++(level ? opened : refused);
    if (!level) continue;
    int solved = 0;
    checkWhatIsClaimed(*level, solved);
    editor::Tab tab(1, editor::Document(*level));
    editAtRandom(rng, tab);
    CHECK(readLevel(textOf(tab.level())).value() == tab.level());
  }
  CHECK(opened > 100);
  CHECK(refused > 100);
}

TEST_CASE(
    "every kind's floor has the same shapes whatever stands on it, so a traced picture hides none of that") {
  for (const KindPtr& kind : allKinds()) {
    INFO(kind->id());
    editor::Tab tab(1, editor::Document(kind->starter()));
    const Scene full = tab.scene();
    tab.clearBoard();
    const Scene bare = tab.scene();
    REQUIRE(bare.shapes != full.shapes);
    REQUIRE(full.floor > 0);
    REQUIRE(bare.floor == full.floor);
    CHECK(std::ranges::equal(std::span(full.shapes).first(full.floor),
                             std::span(bare.shapes).first(bare.floor), {}, &Shape::box, &Shape::box));
  }
}

}  // namespace
}  // namespace parsmith::test
