#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

void slide(PlaySession& game, Point from, Point to) {
  game.grab(Vec::centreOf(from));
  game.dragTo(Vec::centreOf(to));
  game.drop();
}

void letItFinish(editor::AssistedPlay& game) {
  REQUIRE(eventually([&] {
    game.update(1);
    return !game.thinking() && !game.solving();
  }));
}

TEST_CASE("a drag goes as far as the rules allow, and costs the fewest moves that get there") {
  Scheduler scheduler;
  const auto costOfDrag = [&](const std::string& metric) {
    const Level level = klotski({"A..", "...", "..."}, {0, 2}, {}, R"("moves": ")" + metric + "\"");
    editor::AssistedPlay game(scheduler, level);
    slide(game, {0, 0}, {9, 1});
    return game.position().cost();
  };
  CHECK(costOfDrag("step") == 3);
  CHECK(costOfDrag("slide") == 2);
  CHECK(costOfDrag("path") == 1);
}

TEST_CASE("a block that is dropped on ice slides on") {
  Scheduler scheduler;
  const Level level = gridlock({"......", "AA....", "......"}, {"......", "..~...", "......"});
  editor::AssistedPlay game(scheduler, level);
  slide(game, {0, 1}, {1, 1});
  CHECK(game.position().scene().pickAt(Vec::centreOf({3, 1})) == 'A');
  CHECK(game.position().standing() == Standing::Playing);
}

TEST_CASE("a hint is the next best move from where the player is, and auto-solve finishes from there") {
  Scheduler scheduler;
  const Level level = gridlock({"...B", "AA.B", "CC..", "...."});
  editor::AssistedPlay game(scheduler, level, kAmple);
  slide(game, {0, 2}, {2, 2});
  game.askHint();
  letItFinish(game);
  REQUIRE(game.hint() != nullptr);
  CHECK(game.hint()->action.starts_with("C left"));
  CHECK(mentions(game.advice(), "3 moves"));
  game.autoSolve();
  letItFinish(game);
  CHECK(game.position().standing() == Standing::Won);
  CHECK(game.position().cost() == 4);

  slide(game, {2, 1}, {0, 1});
  CHECK(game.position().cost() == 4);
  game.undo();
  CHECK(game.position().standing() == Standing::Playing);
  game.reset();
  CHECK(game.position().cost() == 0);
}

TEST_CASE("a move drops the hint, and a dead end or a spent budget is told apart from a hint") {
  Scheduler scheduler;
  const Level easy = findKind("gridlock")->starter();
  editor::AssistedPlay game(scheduler, easy, kAmple);
  game.askHint();
  slide(game, {0, 2}, {1, 2});
  letItFinish(game);
  CHECK(game.hint() == nullptr);

  const auto adviceFor = [&](const Level& level, Limits limits) {
    editor::AssistedPlay stuck(scheduler, level, limits);
    stuck.autoSolve();
    letItFinish(stuck);
    CHECK(stuck.position().cost() == 0);
    return stuck.advice();
  };
  CHECK(mentions(adviceFor(gridlock({"AA.B", "...B", "...B"}), kAmple), "cannot be won"));
  CHECK(mentions(adviceFor(easy, {.seconds = 0}), "ran out of time"));
}

TEST_CASE("playing and watching never change the level, and an edit ends both") {
  editor::Workspace workspace(builtInReader(), {}, {}, kAmple);
  editor::Tab& tab = workspace.tabs().add(findKind("gridlock")->starter());
  finishGrading(workspace);
  workspace.grading().startPlaying(tab);
  slide(*tab.play(), {0, 2}, {1, 2});
  tab.undo();
  CHECK(tab.play()->position().cost() == 0);
  CHECK_FALSE(tab.document().hasUnsavedEdits());

  Replay& replay = tab.watch("best", *tab.report()->solution());
  workspace.update(60);
  CHECK(replay.head() == 2);
  CHECK(replay.scene().pickAt({5.5F, 2.5F}) == 'A');
  replay.seek(0);
  CHECK(replay.scene().pickAt({0.5F, 2.5F}) == 'A');
  tab.transform(Symmetry::TurnLeft);
  workspace.update(0);
  CHECK(tab.replay() == nullptr);
}

TEST_CASE("a hint names nothing by a number that the game does not show") {
  Scheduler scheduler;
  const auto hintFor = [&](const Level& level) {
    editor::AssistedPlay game(scheduler, level);
    game.askHint();
    letItFinish(game);
    return game.advice();
  };
  for (const char* kind : {"chain", "clear", "sky"})
    CHECK(saysInOrder(hintFor(findKind(kind)->starter()), {"tap", "marked"}));
  CHECK(saysInOrder(hintFor(heatLevel({"#####", "S...C", "#####"}, 2)), {"relay", "row 2, column 3"}));
  CHECK(findKind("heat")->editor().wordsFor("move 0,11 to 4,2") ==
        "move from row 12, column 1 to row 3, column 5");
}

TEST_CASE("an arrow key makes the turn that its kind gives it, or none") {
  PlaySession tilt(findKind("tilt")->starter());
  for (const GameKey key : {GameKey::Right, GameKey::Right, GameKey::Down, GameKey::Left, GameKey::Up})
    tilt.pressKey(key);
  CHECK(tilt.actions() == Names{"right", "down"});
  CHECK(tilt.position().standing() == Standing::Won);
  PlaySession jam(findKind("gridlock")->starter());
  jam.pressKey(GameKey::Right);
  CHECK(jam.actions().empty());
}

TEST_CASE("a hero that is home too soon is told of the plates") {
  Scheduler scheduler;
  const Level level = gridlock({"AA.", "...", "BB."}, {"...", "...", ".._"});
  editor::AssistedPlay game(scheduler, level);
  CHECK(game.position().remark().empty());
  game.play("A right 1");
  CHECK(mentions(game.position().remark(), "plate"));
  game.play("B right 1");
  CHECK(game.position().remark().empty());
}

}  // namespace
}  // namespace parsmith::test
