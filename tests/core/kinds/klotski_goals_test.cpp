#include "core/kind/kind_editor.hpp"
#include "core/kind/solver.hpp"
#include "core/model/blocks.hpp"
#include "core/model/clip.hpp"
#include "core/model/goals.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test::klotski_goals {
namespace {

Level tilePuzzle(const Names& solved, const Names& start) {
  Budget budget;
  Level level = klotski(solved, {});
  level = level.kind->editor().propose(level, {"goals-here"}, budget).level.value();
  level.layers["pieces"] = Grid(start);
  return level;
}

TEST_CASE("the 8-puzzle's hardest position takes 31 steps, and half of its positions can be reached") {
  const Level level = tilePuzzle({"ABC", "DEF", "GH."}, {"HFG", "BED", "C.A"});
  CHECK(grade(level, Thoroughness::Par).par() == 31);
  Budget budget(kAmple);
  CHECK(level.kind->solver().measure(level, budget).at(0).value == 181'440);
  CHECK(readLevel(textOf(level)).value() == level);
  for (const Symmetry symmetry : {Symmetry::TurnLeft, Symmetry::MirrorUpDown})
    CHECK(grade(level.kind->editor().transform(level, symmetry), Thoroughness::Par).par() == 31);
}

TEST_CASE("the 15-puzzle gets its par, and with two tiles swapped is unsolvable with no search") {
  const Names solved{"ABCD", "EFGH", "IJKL", "MNO."};
  // The gap has gone round the rim three times, and every step took a tile further from home.
  const Level ring = tilePuzzle(solved, {"MIEA", "NFGB", "OJKC", "LHD."});
  const Report report = grade(ring, Thoroughness::Par);
  CHECK(report.par() == 36);
  CHECK(playOut(ring, *report.solution())->standing() == Standing::Won);
  const Level swapped = tilePuzzle(solved, {"ABCD", "EFGH", "IJKL", "MON."});
  Budget none({.seconds = 0});
  CHECK(mentions(std::get<Impossible>(solveLevel(swapped, {}, none)).reason, "Swap any two"));
}

TEST_CASE("goals that cannot be meant are named") {
  const auto codesWith = [](const std::string& goals) {
    return problemCodes(klotski({"A..", ".BB", "C.."}, {2, 2}, {}, R"("goals": )" + goals));
  };
  for (const char* goals :
       {R"([{"piece": "Z", "x": 0, "y": 0}])", R"([{"piece": "A", "x": 0, "y": 0}])",
        R"([{"piece": "B", "x": 0}])", R"([{"piece": "C", "x": 0, "y": 0}, {"piece": "C", "x": 1, "y": 0}])"})
    CHECK(codesWith(goals) == Names{"bad-goal"});
  CHECK(codesWith(R"([{"piece": "B", "x": 2, "y": 0}])") == Names{"goal-off-board"});
  CHECK(codesWith(R"([{"piece": "B", "x": -99999, "y": 0}])") == Names{"goal-off-board"});
  CHECK(codesWith(R"([{"piece": "B", "x": 1, "y": 2}])") == Names{"goals-overlap"});
}

TEST_CASE("another tool's key called goals is kept, and changes nothing") {
  for (const std::string goals : {R"(["speedrun"])", R"([{"stars": 3}])", "7"}) {
    const Level level = klotski({"A..", "...", "..."}, {2, 2}, {}, R"("goals": )" + goals);
    CHECK(grade(level, Thoroughness::Par).par() == 2);
    CHECK(mentions(textOf(level), goals));
  }
}

TEST_CASE("a goal follows its block through edits") {
  const Level level =
      klotski({"A...", ".BB.", "C..."}, {3, 2}, {}, R"("goals": [{"piece": "B", "x": 1, "y": 0}])");
  const Schema& schema = schemaOf(level);
  const auto goalOfB = [&](const Level& edited) { return goalsOf(schema, edited).at(0).corner; };
  CHECK(goalOfB(resized(schema, level, {-2, -1, 6, 4})) == Point{3, 1});
  CHECK(goalOfB(transformed(schema, level, Symmetry::TurnRight)) == Point{2, 1});

  Level moved = level;
  const Clip clip = copyArea(schema, moved, {1, 1, 2, 1});
  clearArea(schema, moved, {1, 1, 2, 1});
  CHECK_FALSE(moved.fields.contains("goals"));
  paste(schema, moved, clip, {2, 1});
  CHECK(goalOfB(moved) == Point{1, 0});

  Level swapped = level;
  swapLabels(schema, swapped, U'A', U'B');
  CHECK(swapped.place("goal") == Point{1, 0});
  CHECK(goalOfB(swapped) == Point{3, 2});
}

TEST_CASE(
    "on a wide and empty board, the strategies at par are listed, and the list is not called complete") {
  Level level = klotski(Names(24, std::string(24, '.')), {23, 23});
  level.layers["pieces"].set({}, U'A');
  const Report report = grade(level);
  CHECK(report.solution()->actions.at(0).ends_with(" 23"));
  CHECK(report.survey.value().shortest == exactly(2));
  CHECK(report.survey.value().clusters.size() == 2);
  CHECK_FALSE(report.survey.value().complete);
}

}  // namespace
}  // namespace parsmith::test::klotski_goals
