#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/cubes.hpp"
#include "tests/support/driving.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("a helper's work is one undo step, and is dropped if the level changes first") {
  editor::Workspace workspace(builtInReader(), {}, {}, kAmple);
  editor::Tab& tab = workspace.tabs().add(blankCube(2));
  const auto finish = [&] {
    REQUIRE(eventually([&] {
      workspace.update(0);
      return tab.helpers().running() == nullptr;
    }));
    return workspace.prompts().takeNotice().value_or("");
  };
  const Helper& generate = tab.kind().schema().helpers.at(0);
  tab.startHelper(workspace.scheduler(), generate);
  CHECK(mentions(finish(), "Seed 1"));
  CHECK(tab.level() == helped(blankCube(2), "generate", 1));
  tab.startHelper(workspace.scheduler(), generate);
  tab.undo();
  CHECK(mentions(finish(), "nothing was done"));
  CHECK(tab.level() == blankCube(2));
}

TEST_CASE("cube: a piece is pulled out, turned or swapped, and only what ends up different is charged") {
  Scheduler scheduler;
  const Level level = cubeKind().starter();
  editor::AssistedPlay game(scheduler, level, kAmple);
  const auto click = [&](Point cell) { game.choose(game.position().scene().pickAt(Vec::centreOf(cell))); };
  click({4, 4});
  click({3, 3});  // Of another sort, so it is held in its place.
  CHECK(game.position().cost() == 0);
  click({4, 4});
  click({1, 4});
  CHECK(game.position().cost() == 2);
  CHECK(game.held() == kNoPick);
  click({1, 4});
  click({4, 4});
  CHECK(game.position().cost() == 0);
  click({4, 4});
  for (int turns = 0; turns < 4 && game.position().standing() != Standing::Won; ++turns) click({4, 4});
  CHECK(game.position().standing() == Standing::Won);
  CHECK(game.position().cost() == 1);
}

TEST_CASE("cube: following hints from anywhere wins at par") {
  const Level level = sample("Crossed wires");
  PositionPtr position = cubeKind().play(level);
  for (const PickId pick : {0, 1, 4, 22}) position = position->turnsOf(pick).back().after;
  for (int hints = 0; hints < 60 && position->standing() != Standing::Won; ++hints) {
    Budget budget(kAmple);
    position =
        position->play(std::get<Optimal>(position->finish(budget)).solution.actions.at(0)).value().after;
  }
  CHECK(position->standing() == Standing::Won);
  CHECK(position->cost() == level.par);
}

}  // namespace
}  // namespace parsmith::test
