#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/samples.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

using editor::Workspace;

TEST_CASE("however fast the level changes, a report is only ever shown for its own board") {
  Scheduler scheduler;
  editor::Grader grader(scheduler, kAmple);
  Rng rng(9);
  int shown = 0;
  CHECK(eventually([&] {
    const Level level = editor::samples()[rng.below(6)];
    for (int frames = rng.between(1, 200); frames > 0; --frames) grader.watch(level);
    if (const auto report = grader.reportFor(level)) {
      CHECK(report->par() == level.par);
      ++shown;
    }
    return shown >= 40;
  }));
}

TEST_CASE("an edit makes the report stale at once, and undo finds the old one without solving") {
  Workspace workspace({}, {}, kAmple);
  editor::Tab& tab = workspace.add(findKind("gridlock")->starter());
  finishGrading(workspace);
  const Report* first = tab.report();
  tab.rename("A new name is not a new puzzle", false);
  CHECK(tab.report() == first);
  drag(tab, "block", {{4, 2}, {4, 3}});
  CHECK(tab.report() == nullptr);
  finishGrading(workspace);
  CHECK(tab.report()->par() == 3);
  tab.undo();
  workspace.update(0);
  CHECK(tab.report() == first);
  CHECK_FALSE(workspace.grader().busy());
}

TEST_CASE("a hard level holds up neither frames nor the next level, and Cancel keeps its bound") {
  Workspace workspace({}, {}, kAmple);
  editor::Tab& hard = workspace.add(hardLevel(*findKind("klotski")));
  const auto underWay = [&] {
    workspace.update(0);
    return workspace.grader().bound() >= 3;
  };
  CHECK(eventually(underWay));
  workspace.add(sample("First jam"));
  finishGrading(workspace);
  CHECK(workspace.active()->report()->par() == 5);

  workspace.activate(&hard);
  CHECK(eventually(underWay));
  workspace.grader().cancel();
  finishGrading(workspace);
  CHECK(hard.report()->verdict() == Verdict::Unknown);
  CHECK(hard.report()->unfinished()->lowerBound >= 3);
}

TEST_CASE("cancelling Try longer takes back nothing that was proven, and does not raise the budget again") {
  Workspace workspace({}, {}, {.seconds = 3600, .bytes = 4 * kMebibyte});
  editor::Tab& tab = workspace.add(hardLevel(*findKind("klotski")));
  finishGrading(workspace);
  const int proven = tab.report()->unfinished()->lowerBound;
  workspace.grader().tryLonger();
  CHECK(workspace.grader().bound() >= proven);
  workspace.grader().cancel();
  finishGrading(workspace);
  CHECK(tab.report()->unfinished()->lowerBound >= proven);
  CHECK(workspace.grader().longerLimits().bytes == 16 * kMebibyte);
}

TEST_CASE("Try longer raises the budget until par is proven") {
  Workspace workspace({}, {}, {.seconds = 3600, .bytes = 20'000});
  editor::Tab& tab = workspace.add(sample("First jam"));
  finishGrading(workspace);
  CHECK(tab.report()->verdict() == Verdict::Unknown);
  workspace.grader().tryLonger();
  finishGrading(workspace);
  CHECK(tab.report()->par() == 5);
}

}  // namespace
}  // namespace parsmith::test
