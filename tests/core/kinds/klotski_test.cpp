#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

double statesOf(const Level& level) { return exactValue(grade(level).census.at(0)).value(); }

TEST_CASE("klotski: each metric counts a walk round a corner in its own way") {
  const auto solve = [](const std::string& metric) {
    const Level level =
        klotski({"A..", "...", "..."}, {2, 2}, {"...", "##.", "..."}, R"("moves": ")" + metric + "\"");
    return grade(level).solution()->actions;
  };
  CHECK(solve("step") == Names{"A right 1", "A right 1", "A down 1", "A down 1"});
  CHECK(solve("slide") == Names{"A right 2", "A down 2"});
  CHECK(solve("path") == Names{"A right 2 down 2"});
}

TEST_CASE("klotski: blocks of one shape are interchangeable, unless one is the hero or required") {
  const Names pieces{"ABC", "...", "..."};
  CHECK(statesOf(klotski(pieces, {2, 2})) == 9 * 8 * 7 / 2);
  CHECK(statesOf(klotski(pieces, {2, 2}, {}, R"("require": ["piece:B"])")) == 9 * 8 * 7);
}

TEST_CASE("klotski: the goal is the corner of the hero's box, even where the hero has no cell") {
  CHECK(grade(klotski({".A.", "AA.", "..."}, {1, 1})).par() == 2);
  CHECK(problemCodes(klotski({".A.", "AA.", "..."}, {2, 1})) == Names{"goal-off-board"});
  CHECK(problemCodes(klotski({".A.", "AA.", "..."}, {-1, 0})) == Names{"goal-off-board"});
}

TEST_CASE("klotski: 63 blocks, labelled in any script, are the most") {
  Level level = klotski(Names(8, "........"), {1, 0});
  for (const Point cell : level.bounds().cells())
    level.layers["pieces"].set(cell, U'一' + cell.y * 8 + cell.x);
  level.layers["pieces"].set({0, 0}, U'A');
  CHECK(problemCodes(level) == Names{"too-many-blocks"});
  level.layers["pieces"].set({2, 0}, kEmpty);
  CHECK(grade(level, Thoroughness::Par).solution()->actions ==
        Names{toUtf8(U'一' + 1) + " right 1", "A right 1"});
}

TEST_CASE("klotski: a level without a goal is invalid, rather than given one by guesswork") {
  Level level = findKind("klotski")->starter();
  level.fields.erase("goal");
  CHECK(problemCodes(level) == Names{"no-goal"});
}

TEST_CASE("klotski: a strategy that can do without a required block shows a solution that does") {
  const Level level = klotski({"A..", "B..", "C.."}, {0, 0}, {"...", "...", ".._"},
                              R"("require": ["piece:B"], "moves": "path")");
  const Report report = grade(level);
  CHECK(report.survey.value().clusters.at(0).count == exactly(2));
  CHECK(report.survey.value().clusters.at(0).example.actions == Names{"C right 2"});
}

TEST_CASE("klotski: a strategy lists a required block only if all its solutions move it") {
  const Level level = klotski({"A..", "B..", "..."}, {0, 2}, {}, R"("require": ["piece:B"])");
  const Report report = grade(level);
  const auto& clusters = report.survey.value().clusters;
  CHECK(saysInOrder(clusters.at(0).text, {"hero", "down 2"}));
  CHECK(clusters.at(0).uses == Names{"piece:B"});
  CHECK(report.intent.at(0).bypass()->cost == 3);
}

}  // namespace
}  // namespace parsmith::test
