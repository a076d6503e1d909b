#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"
#include "core/model/locks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

struct Adviser {
  bool until(const std::function<bool()>& done) {
    return eventually([&] {
      workspace.update(0);
      // A pointer that keeps moving keeps the map at work, however slow the machine.
      workspace.grading().whatIf().pointAt(pointer + Vec{0.0001F, 0} * static_cast<float>(++frames % 2));
      return done();
    });
  }

  // Makes the click for real, grades the level afresh, and takes the click back.
  void checkAgainstClick(editor::Tab& tab, Vec at, bool erasing, const std::optional<Effect>& effect,
                         const Report& before) {
    CAPTURE(at.x);
    CAPTURE(at.y);
    const Level level = tab.level();
    tab.select(std::nullopt);
    dragAlong(tab, std::string(tab.tool()), {at}, erasing);
    REQUIRE(effect.has_value() == (tab.level().puzzle() != level.puzzle()));
    const Report after = grade(tab.level(), Thoroughness::Intent);
    if (tab.level() != level) tab.undo();
    if (!effect || effect->unsettled) return;
    ++compared;
    CHECK(effect->after == after.verdict());
    CHECK(effect->par == after.par());
    CHECK(effect->parChange == (after.par() ? after.par().value() - before.par().value() : 0));
    CHECK(effect->opensBypass ==
          (after.anyIntent(IntentStatus::Bypassed) && !before.anyIntent(IntentStatus::Bypassed)));
    CHECK(effect->closesBypass ==
          (after.anyIntent(IntentStatus::Forced) && before.anyIntent(IntentStatus::Bypassed)));
    opened += effect->opensBypass ? 1 : 0;
    closed += effect->closesBypass ? 1 : 0;
  }

  void checkMap(const Level& level, const std::string& tool, editor::PaintMode mode = {}) {
    CAPTURE(level);
    CAPTURE(tool);
    editor::Tab& tab = workspace.tabs().add(level);
    tab.pickTool(tool);
    tab.setPaintMode(mode);
    REQUIRE(until([&] { return workspace.grading().whatIf().isComplete(); }));
    const Report before = grade(level, Thoroughness::Intent);
    for (const Point cell : tab.stage().cells())
      checkAgainstClick(tab, Vec::centreOf(cell), false, workspace.grading().whatIf().painting(cell)->effect,
                        before);
  }

  void checkPointer(editor::Tab& tab, Vec at, const Report& before) {
    editor::WhatIf& map = workspace.grading().whatIf();
    map.pointAt(at);
    workspace.update(0);
    const editor::Press press{tab.tool(), at, false, {}, tab.paintMode(), tab.view()};
    const editor::StrokePtr stroke = editor::beginStroke(tab.level(), press);
    if (stroke && stroke->preview().level != tab.level()) {
      pointer = at;
      REQUIRE(until([&] { return map.click() != nullptr; }));
    }
    checkAgainstClick(tab, at, false, map.click() != nullptr ? map.click()->effect : std::nullopt, before);
  }

  editor::Workspace workspace{builtInReader(), {}, {}, kAmple};
  Vec pointer;
  int frames = 0;
  int compared = 0;
  int opened = 0;
  int closed = 0;
};

Level oneGap() {
  Level level = heatLevel({".......", "...#...", "S..m..C", "...#..."}, 3);
  level.require = {"metal"};
  return level;
}

TEST_CASE_FIXTURE(Adviser, "the what-if map agrees with making each click and solving afresh") {
  Rng rng(3);
  for (const KindPtr& kind : allKinds()) {
    const Level level = kind->starter();
    if (level.bounds().width <= 8) checkMap(level, kind->schema().brushes.front().id);
    if (level.bounds().width <= 8) checkMap(level, rng.pick(kind->schema().brushes).id);
  }
  Level level = oneGap();
  checkMap(level, "stone");
  CHECK(closed > 0);
  level.layers["tiles"].set({3, 0}, U'#');
  checkMap(level, std::string(editor::kEraseTool));
  CHECK(opened > 0);
  CHECK(compared > 300);
}

TEST_CASE_FIXTURE(Adviser, "the map follows the way of painting") {
  checkMap(oneGap(), "stone", editor::PaintMode::Fill);
  const editor::WhatIf& map = workspace.grading().whatIf();
  CHECK(map.painting({1, 1})->effect.value().after == Verdict::Unsolvable);
  workspace.tabs().active()->setPaintMode(editor::PaintMode::Brush);
  REQUIRE(until([&] { return map.isComplete(); }));
  CHECK(map.painting({1, 1})->effect.value().after == Verdict::Solvable);
}

TEST_CASE_FIXTURE(Adviser, "with any kind and tool, what is said at the pointer is what a click there does") {
  Rng rng(5);
  for (const KindPtr& kind : allKinds()) {
    editor::Tab& tab = workspace.tabs().add(kind->starter());
    finishGrading(workspace);
    const Report before = *tab.report();
    Names tools{std::string(editor::kSelectTool), std::string(editor::kEraseTool)};
    for (const Brush& brush : kind->schema().brushes) tools.push_back(brush.id);
    for (const std::string& tool : tools) {
      INFO(kind->id(), " ", tool);
      tab.pickTool(tool);
      for (const int mode : {0, 1, 2, 3}) {
        tab.setPaintMode(static_cast<editor::PaintMode>(mode));
        const Vec within = Vec::of({rng.between(1, 9), rng.between(1, 9)}) * 0.1003F;
        checkPointer(tab, Vec::of(rng.cellIn(tab.stage())) + within, before);
      }
    }
  }
  CHECK(compared > 100);
}

TEST_CASE_FIXTURE(Adviser, "pointing at a piece shows what taking it away would do") {
  editor::Tab& tab = workspace.tabs().add(findKind("gridlock")->starter());
  pointer = {3.5F, 1.5F};
  REQUIRE(until([&] { return workspace.grading().whatIf().removal() != nullptr; }));
  const auto effect = workspace.grading().whatIf().removal()->effect;
  CHECK(effect == Effect{Verdict::Solvable, Verdict::Solvable, 1, -1});
  checkAgainstClick(tab, pointer, true, effect, grade(tab.level()));
}

TEST_CASE_FIXTURE(Adviser, "the map forgets an edited board at once, and rests while spoilers are hidden") {
  editor::Tab& tab = workspace.tabs().add(oneGap());
  REQUIRE(until([&] { return workspace.grading().whatIf().isComplete(); }));
  drag(tab, "stone", {{3, 0}});
  workspace.update(0);
  CHECK(workspace.grading().whatIf().painting({0, 0}) == nullptr);
  REQUIRE(until([&] { return workspace.grading().whatIf().isComplete(); }));
  workspace.preferences().showSpoilers = false;
  workspace.update(0);
  CHECK(workspace.grading().whatIf().painting({0, 0}) == nullptr);
}

TEST_CASE_FIXTURE(Adviser, "a repair is one undo step, and its advice belongs to one board") {
  editor::Tab& tab = workspace.tabs().add(oneGap());
  workspace.grading().findRepairs(tab, Goal::Force, true);
  tab.rename("Renamed meanwhile", false);
  REQUIRE(until([&] { return !tab.repairs().running(); }));
  CHECK(rowsOf(tab.level(), "tiles")[0] == "...#...");
  CHECK(tab.level().name == "Renamed meanwhile");
  CHECK(tab.repairs().adviceFor(tab.level()) == nullptr);
  tab.undo();
  CHECK(tab.level().puzzle() == oneGap().puzzle());
  CHECK(tab.repairs().adviceFor(tab.level()) != nullptr);

  workspace.grading().findRepairs(tab, Goal::Force, true);
  drag(tab, "stone", {{0, 0}});
  const Level edited = tab.level();
  REQUIRE(until([&] { return !tab.repairs().running(); }));
  CHECK(tab.level() == edited);
}

TEST_CASE_FIXTURE(Adviser, "locks are saved with the level, turn with it, and are no part of the puzzle") {
  editor::Tab& tab = workspace.tabs().add(oneGap());
  const auto locks = [&] { return lockedCells(tab.kind().schema(), tab.level()); };
  drag(tab, editor::kLockTool, {{0, 0}, {2, 0}});
  drag(tab, editor::kLockTool, {{1, 0}});
  CHECK(locks() == std::vector<Point>{{0, 0}, {2, 0}});
  CHECK(tab.level().puzzle() == oneGap().puzzle());
  CHECK(readLevel(textOf(tab.level())).value() == tab.level());
  tab.transform(Symmetry::TurnRight);
  CHECK(locks() == std::vector<Point>{{3, 0}, {3, 2}});
  tab.resize(4, 2);
  CHECK(locks() == std::vector<Point>{{3, 0}});
}

}  // namespace
}  // namespace parsmith::test
