#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"
#include "tests/support/built_in.hpp"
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
    const Level level = samples()[rng.below(6)];
    for (int frames = rng.between(1, 200); frames > 0; --frames) grader.watch(level);
    if (const auto report = grader.reportFor(level)) {
      CHECK(report->par() == level.par);
      ++shown;
    }
    return shown >= 40;
  }));
}

TEST_CASE("an edit makes the report stale at once, and undo finds the old one without solving") {
  Workspace workspace(builtInReader(), {}, {}, kAmple);
  editor::Tab& tab = workspace.tabs().add(findKind("gridlock")->starter());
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
  CHECK_FALSE(workspace.grading().grader().busy());
}

TEST_CASE("a hard level holds up neither frames nor the next level, and Cancel keeps its bound") {
  Workspace workspace(builtInReader(), {}, {}, kAmple);
  editor::Tab& hard = workspace.tabs().add(hardLevel(*findKind("klotski")));
  const auto underWay = [&] {
    workspace.update(0);
    return workspace.grading().grader().bound() >= 3;
  };
  CHECK(eventually(underWay));
  workspace.tabs().add(sample("First jam"));
  finishGrading(workspace);
  CHECK(workspace.tabs().active()->report()->par() == 5);

  workspace.tabs().activate(&hard);
  CHECK(eventually(underWay));
  workspace.grading().grader().cancel();
  finishGrading(workspace);
  CHECK_FALSE(hard.report()->par().has_value());
  CHECK(hard.report()->unfinished()->lowerBound >= 3);
}

TEST_CASE("cancelling Try longer takes back nothing that was proven, and does not raise the budget again") {
  Workspace workspace(builtInReader(), {}, {}, {.seconds = 3600, .bytes = 4 * kMebibyte});
  editor::Tab& tab = workspace.tabs().add(hardLevel(*findKind("klotski")));
  finishGrading(workspace);
  const int proven = tab.report()->unfinished()->lowerBound;
  workspace.grading().grader().tryLonger();
  CHECK(workspace.grading().grader().bound() >= proven);
  workspace.grading().grader().cancel();
  finishGrading(workspace);
  CHECK(tab.report()->unfinished()->lowerBound >= proven);
  CHECK(workspace.grading().grader().longerLimits().bytes == 16 * kMebibyte);
}

TEST_CASE("Try longer raises the budget until par is proven") {
  Workspace workspace(builtInReader(), {}, {}, {.seconds = 3600, .bytes = 20'000});
  editor::Tab& tab = workspace.tabs().add(sample("First jam"));
  finishGrading(workspace);
  CHECK(tab.report()->verdict() == Verdict::Unknown);
  workspace.grading().grader().tryLonger();
  finishGrading(workspace);
  CHECK(tab.report()->par() == 5);
}

}  // namespace
}  // namespace parsmith::test
