#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/base/lists.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/gridlock/rules.hpp"
#include "core/kinds/klotski/rules.hpp"
#include "core/search/move_survey.hpp"
#include "core/search/position_map.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/drafts.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// Returns whether every position has a way back to the start.
template <class MakeSearch>
bool checkDistances(const sliding::SmallBoard& start, const MakeSearch& makeSearch) {
  Budget budget(kAmple);
  const PositionMap map = makeSearch(start, "")->mapPositions(2'000, budget);
  REQUIRE(map.whole);
  REQUIRE(map.size() > 20);
  CHECK(makeSearch(start, "")->countStates(budget) == exactly(map.size()));
  const auto distances = Retrograde(map).distancesTo(map.wins);
  for (std::uint32_t position = 0; position < map.size(); position += 1 + map.size() / 100) {
    sliding::SmallBoard board = start;
    for (const MoveCode move : map.pathTo(position)) board.apply(move);
    const auto search = makeSearch(board, "");
    const auto path = search->shortest(1'000, budget).path;
    CHECK(distances[position].moves == (path ? sizeOf(*path) : -1));
    if (!path || path->empty()) continue;
    CHECK(distances[position].oneWay ==
          (surveyMoves(*search, sizeOf(*path), 0, budget).shortest == exactly(1)));
  }
  return std::ranges::all_of(Retrograde(map).distancesTo(std::array{0U}),
                             [](auto back) { return back.moves >= 0; });
}

sliding::SmallBoard boardWithGoal(const Level& level, Area goal) {
  sliding::SmallBoard board(level);
  board.goal = board.cellsOf(goal.cells());
  return board;
}

int blocksOn(const Level& level) { return sizeOf(level.layer("pieces").symbols()); }
Area heroOn(const Level& level) { return Area::around(level.layer("pieces").cellsOf(U'A')); }

// The names of the idle parts that are tiles.
Names idleTilesOn(const Level& level) {
  Budget budget(kAmple);
  Names idle;
  for (const Part& part : level.kind->solver().parts(level)) {
    if (part.without.layer("pieces") == level.layer("pieces") &&
        playsTheSame(part.without, *level.par, {}, budget) != false)
      idle.push_back(part.name);
  }
  return idle;
}

std::string conflictOf(const std::string& kind, const Recipe& recipe) {
  return findKind(kind)->generator()->conflictIn(recipe);
}

TEST_CASE("retrograde distances agree with the forward solver") {
  SUBCASE("on gridlock with a lock") {
    const Level level = gridlock({"..B..", "AAB.C", "....C", "DD...", "....."},
                                 {".....", ".....", ".....", "....a", "..A.."});
    CHECK_FALSE(
        checkDistances(boardWithGoal(level, {3, 1, 2, 1}), gridlock::makeSearch<sliding::SmallCells>));
  }
  SUBCASE("on gridlock where ice leaves no way back") {
    const Level level = gridlock({"..B..", "AAB..", "CC...", "..#..", ".DD.."},
                                 {".....", ".....", "...~.", "....#", ".~..."});
    CHECK_FALSE(
        checkDistances(boardWithGoal(level, {3, 1, 2, 1}), gridlock::makeSearch<sliding::SmallCells>));
  }
  SUBCASE("on klotski") {
    const Level level = klotski({"AAB", "AAC", "DD.", "E.."}, {1, 2});
    CHECK(checkDistances(boardWithGoal(level, {1, 2, 2, 2}), klotski::makeSearch<sliding::SmallCells>));
  }
}

TEST_CASE("a map of positions stops at its limit, and says so") {
  const Level level = klotski({"AB..", "C...", "DD..", "...."}, {3, 3});
  Budget budget(kAmple);
  const PositionMap map = klotski::makeSearch<sliding::SmallCells>(boardWithGoal(level, {3, 3, 1, 1}), {})
                              ->mapPositions(100, budget);
  CHECK_FALSE(map.whole);
  CHECK(map.size() < 200);
}

TEST_CASE("generated gridlock with decoys is dense, with the hero's lane blocked and free of walls") {
  for (const Level& level :
       generatedLevels("gridlock", {.dials = {{"obstacles", 3}}, .allowsIdle = true}, {3, 9}, 5)) {
    CAPTURE(level);
    const Area hero = heroOn(level);
    const Area all = level.bounds();
    CHECK(100 * (all.width * all.height - countCells(level, "pieces", U".") + 3) >=
          55 * all.width * all.height);
    const auto ahead = Area{hero.x + 2, hero.y, all.width - hero.x - 2, 1}.cells();
    CHECK(std::ranges::any_of(ahead, [&](Point cell) { return level.layer("pieces").at(cell) != kEmpty; }));
    const auto walls = level.layer("tiles").cellsOf(U'#');
    CHECK(walls.size() == 3);
    for (const Point wall : walls) {
      CHECK(wall.y != hero.y);
      CHECK(std::ranges::count_if(walls, [&](Point other) {
              return std::abs(other.x - wall.x) <= 1 && std::abs(other.y - wall.y) <= 1;
            }) == 1);
    }
  }
}

TEST_CASE("generated gridlock meets its dials") {
  const Recipe recipe{
      .dials = {{"width", 6}, {"height", 5}, {"pieces", 9}, {"plates", 1}, {"special", 2}, {"chains", 1}}};
  for (const Level& level : generatedLevels("gridlock", recipe, {4, 8}, 2)) {
    CAPTURE(level);
    CHECK(level.bounds() == Area{0, 0, 6, 5});
    CHECK(blocksOn(level) == 9);
    CHECK(countCells(level, "tiles", U"_") == 1);
    CHECK(countCells(level, "tiles", U"~ABCD") == 2);
    CHECK(countCells(level, "tiles", U"abcd") == countCells(level, "tiles", U"ABCD"));
    CHECK(level.fieldOr<Names>("chains").size() == 1);
  }
}

TEST_CASE("the gridlock generator vetoes pushing the hero, and several strategies if asked") {
  const Generator& generator = *findKind("gridlock")->generator();
  const auto vetoOf = [&](const Level& level, const Recipe& recipe) {
    Budget budget(kAmple);
    return generator.veto(level, std::get<Optimal>(level.kind->solver().solve(level, {}, budget)), recipe,
                          budget);
  };
  CHECK(mentions(vetoOf(gridlock({"....", "AA..", "...."}), {}), "pushing the hero"));
  const Level upOrDown = gridlock({"....", "....", "AAB.", "..B.", "...."});
  const Recipe oneStrategy{.dials = {{"one-strategy", 1}}};
  CHECK(vetoOf(upOrDown, {}) == "");
  CHECK(mentions(vetoOf(upOrDown, oneStrategy), "several strategies"));

  for (const Level& level : generatedLevels("gridlock", oneStrategy, {5, 9}, 3))
    CHECK(std::ranges::count(grade(level).survey->clusters, *level.par, &Cluster::cost) == 1);
}

TEST_CASE("generated klotski meets its dials") {
  const Recipe recipe{.dials = {{"width", 5},
                                {"height", 4},
                                {"pieces", 9},
                                {"obstacles", 1},
                                {"plates", 1},
                                {"hero-width", 1},
                                {"hero-height", 2},
                                {"moves", 3},
                                {"rectangles-only", 1}}};
  for (const Level& level : generatedLevels("klotski", recipe, {6, 14}, 3)) {
    CAPTURE(level);
    CHECK(level.bounds() == Area{0, 0, 5, 4});
    CHECK(blocksOn(level) == 9);
    CHECK(countCells(level, "tiles", U"#") == 1);
    CHECK(countCells(level, "tiles", U"_") == 1);
    CHECK(Point{heroOn(level).width, heroOn(level).height} == Point{1, 2});
    CHECK(level.fieldOr<std::string>("moves") == "path");
    for (const Symbol label : level.layer("pieces").symbols()) {
      const auto cells = level.layer("pieces").cellsOf(label);
      CHECK(Area::around(cells).cells() == cells);
    }
  }
}

TEST_CASE("a generated klotski hero is small, and starts away from its goal") {
  for (const Level& level : generatedLevels("klotski", {.dials = {{"moves", 2}}}, {8, 30}, 5)) {
    CAPTURE(level);
    CHECK(std::max(heroOn(level).width, heroOn(level).height) <= 2);
    CHECK(heroOn(level).corner() != *level.place("goal"));
    CHECK(level.fieldOr<std::string>("moves") == "step");
  }
}

TEST_CASE("generated tilt meets its dials") {
  for (const int marbles : {2, 4}) {
    const Recipe recipe{.dials = {{"width", 6},
                                  {"height", 5},
                                  {"pieces", marbles},
                                  {"holes", 2},
                                  {"obstacles", 4},
                                  {"special", 2}}};
    const Level level = generatedLevels("tilt", recipe, {5, 9}, 1).front();
    CAPTURE(level);
    CHECK(level.bounds() == Area{0, 0, 6, 5});
    CHECK(countCells(level, "pieces", U"0123") == marbles);
    CHECK(countCells(level, "tiles", U"0123") == 2);
    CHECK(countCells(level, "tiles", U"#") == 4);
    CHECK(countCells(level, "tiles", U"xo^>v<abcd%") == 2);
  }
}

TEST_CASE("generated move levels force each mechanic, with no idle tile") {
  for (const char* kind : {"gridlock", "tilt"}) {
    for (const Choice& mechanic : findKind(kind)->generator()->spec().forceable) {
      const Level level = generatedLevels(kind, {.force = {mechanic.value}}, {5, 10}, 1).front();
      CAPTURE(level);
      CHECK((mechanic.value == "plate" ? level.layer("tiles").has(U'_') : isForced(level, mechanic.value)));
      CHECK(idleTilesOn(level) == Names{});
    }
  }
}

TEST_CASE("generated move levels can have only one shortest solution") {
  for (const char* kind : {"gridlock", "klotski", "tilt"}) {
    const Level level = generatedLevels(kind, {.oneShortest = true}, {6, 10}, 1).front();
    CHECK(grade(level).survey->shortest == exactly(1));
  }
}

TEST_CASE("the move generators explain dials that cannot be met") {
  CHECK(
      mentions(conflictOf("gridlock", {.dials = {{"width", 4}, {"height", 4}, {"pieces", 9}}}), "too small"));
  CHECK(mentions(conflictOf("gridlock", {.dials = {{"width", 4}, {"height", 4}, {"obstacles", 5}}}),
                 "4 walls"));
  CHECK(mentions(conflictOf("gridlock", {.dials = {{"pieces", 4}, {"chains", 2}}}), "5 blocks"));
  CHECK(mentions(conflictOf("gridlock", {.dials = {{"special", 0}}, .force = {"ice"}}), "no ice"));
  CHECK(mentions(conflictOf("gridlock", {.dials = {{"chains", 0}}, .force = {"chain"}}), "no chains"));
  CHECK(
      mentions(conflictOf("klotski", {.dials = {{"width", 3}, {"height", 3}, {"pieces", 9}}}), "too small"));
  CHECK(mentions(conflictOf("tilt", {.dials = {{"pieces", 1}, {"holes", 2}}}), "2 holes"));
  CHECK(mentions(conflictOf("tilt", {.dials = {{"special", 0}}, .force = {"pad"}}), "no special tiles"));
  CHECK(
      mentions(conflictOf("tilt", {.dials = {{"width", 3}, {"height", 3}, {"obstacles", 7}}}), "too small"));
}

}  // namespace
}  // namespace parsmith::test
