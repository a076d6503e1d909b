#include "core/analysis/advice/repair.hpp"

#include <algorithm>

#include "core/analysis/advice/effect.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/model/items.hpp"
#include "core/model/locks.hpp"
#include "core/model/reshape.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

Advice adviceOn(const Level& level, Goal goal, unsigned threads = 2) {
  return findRepairs(level, goal, schedulerOf(threads), Budget(kAmple));
}

void checkForces(const Level& level, const Advice& advice) {
  REQUIRE_FALSE(advice.repairs.empty());
  for (const Repair& repair : advice.repairs) {
    const Report report = grade(repair.level, Thoroughness::Intent);
    CHECK(report.par() == repair.par);
    CHECK(gradeOf(report, std::nullopt) == Grade::Pass);
    CHECK(report.intent.size() == level.require.size());
    CHECK(sizeOf(repair.steps) <= kMostEdits);
  }
}

double gradeOfLevel(const Level& level) {
  Budget budget(kAmple);
  return rate(level, grade(level, Thoroughness::Par), budget).value().grade;
}

Level gappedWall() {
  Level level = heatLevel({".........", "....#....", "S...m...C", "....#....", "........."}, 4);
  level.require = {"metal"};
  return level;
}

TEST_CASE("every sample with a deliberate shortcut has a repair that forces its intent") {
  int bypassed = 0;
  for (const Level& level : samples()) {
    if (level.require.empty() || !grade(level, Thoroughness::Intent).anyIntent(IntentStatus::Bypassed))
      continue;
    CAPTURE(level.name);
    ++bypassed;
    checkForces(level, adviceOn(level, Goal::Force));
  }
  CHECK(bypassed == sizeOf(allKinds()));
}

TEST_CASE("a wall with three gaps takes three edits, and one thread finds the same") {
  Level level = heatLevel({".....", "..#..", ".....", "..#..", "S.m.C", "..#..", "....."}, 3);
  level.require = {"metal"};
  // Locked banks leave only the gaps to build in.
  auto banks = level.bounds().cells();
  std::erase_if(banks, [](Point cell) { return cell.x == 2; });
  setLockedCells(schemaOf(level), level, banks);
  const Advice advice = adviceOn(level, Goal::Force);
  checkForces(level, advice);
  CHECK(advice.repairs.front().steps.size() == 3);
  CHECK(rowsOf(advice.repairs.front().level, "tiles") ==
        Names{"..#..", "..#..", "..#..", "..#..", "S.m.C", "..#..", "..#.."});
  CHECK(adviceOn(level, Goal::Force, 1).repairs.front().steps == advice.repairs.front().steps);
}

TEST_CASE("a piece that the intent names is moved as far as it takes") {
  Level level = findKind("sky")->starter();
  level.require = {"before:2,0"};
  const Advice advice = adviceOn(level, Goal::Force);
  checkForces(level, advice);
  CHECK(advice.repairs.front().steps.size() == 1);
}

TEST_CASE("repairs leave locked cells alone, and say so when that leaves nothing") {
  Level level = gappedWall();
  const Schema& schema = schemaOf(level);
  const Point favourite = adviceOn(level, Goal::Force).repairs.at(0).spots.at(0).centre().cell();
  setLockedCells(schema, level, {favourite});
  const Advice advice = adviceOn(level, Goal::Force);
  checkForces(level, advice);
  for (const Repair& repair : advice.repairs)
    CHECK(repair.level.layer("tiles").at(favourite) == level.layer("tiles").at(favourite));

  Level stuck = gridlock({"AA.B", "...B", "...B"});
  setLockedCells(schemaOf(stuck), stuck, stuck.bounds().cells());
  const Advice none = adviceOn(stuck, Goal::Solvable);
  CHECK(none.repairs.empty());
  CHECK_FALSE(none.cutShort);
  CHECK(none.summary() == "No small edit of the board mends that.");
}

TEST_CASE("an unsolvable or broken level of any sort is made solvable") {
  Level loose = findKind("cube")->starter();
  loose.layers.erase("start");
  loose.layers["tiles"].set({1, 4}, U'2');
  const std::vector<std::pair<Level, std::size_t>> levels{
      {gridlock({"AA.B", "...B", "...B"}), 1},
      {gridlock({"AA.....", ".......", "......."}, {"...#.#.", ".......", "......."}), 1},
      {heatLevel({"S.#...C", "..#....", "..#...."}, 3), 1},
      {levelOf(
           "clear",
           R"("tiles": ["....", "...."], "blocks": [{"x": 0, "y": 0, "dir": "right"}, {"x": 3, "y": 0, "dir": "left"},
                           {"x": 0, "y": 1, "dir": "right"}, {"x": 3, "y": 1, "dir": "left"}])"),
       2}};
  for (const auto& [level, most] : levels) {
    CAPTURE(level);
    REQUIRE(grade(level, Thoroughness::Par).verdict() == Verdict::Unsolvable);
    const Advice advice = adviceOn(level, Goal::Solvable);
    REQUIRE_FALSE(advice.repairs.empty());
    CHECK(advice.repairs.front().steps.size() <= most);
    for (const Repair& repair : advice.repairs)
      CHECK(grade(repair.level, Thoroughness::Par).par() == repair.par);
  }
  CHECK(adviceOn(gridlock({"....", "....", "..BB"}), Goal::Solvable)
            .repairs.at(0)
            .level.layer("pieces")
            .has(U'A'));
  REQUIRE(anyError(loose.kind->validate(loose)));
  const Advice joined = adviceOn(loose, Goal::Solvable);
  REQUIRE_FALSE(joined.repairs.empty());
  CHECK(grade(joined.repairs.front().level, Thoroughness::Par).verdict() == Verdict::Solvable);
}

TEST_CASE("one edit makes a level of every kind harder, and one takes it back down") {
  for (const KindPtr& kind : allKinds()) {
    CAPTURE(kind->id());
    Level level = kind->starter();
    if (kind->id() == "heat") level = heatLevel({"S.....C", ".......", "......."}, 4);
    for (const Goal goal : {Goal::Harder, Goal::Easier}) {
      const int par = grade(level, Thoroughness::Par).par().value();
      const Advice advice = adviceOn(level, goal);
      REQUIRE_FALSE(advice.repairs.empty());
      for (const Repair& repair : advice.repairs) {
        CHECK(repair.steps.size() == 1);
        CHECK(grade(repair.level, Thoroughness::Par).par() == repair.par);
        const int way = goal == Goal::Harder ? 1 : -1;
        const std::pair gains(way * (repair.par - par),
                              way * (gradeOfLevel(repair.level) - gradeOfLevel(level)));
        CHECK((gains.first >= 0 && gains.second >= 0));
        CHECK((gains.first > 0 || gains.second > 0));
      }
      level = advice.repairs.front().level;
    }
  }
}

TEST_CASE("making a level easier never opens a bypass") {
  const Level level = sample("Black ice");
  REQUIRE(gradeOf(grade(level, Thoroughness::Intent), level.par) == Grade::Pass);
  REQUIRE_FALSE(level.require.empty());
  checkForces(level, adviceOn(level, Goal::Easier));
}

TEST_CASE("a search that is stopped says so, and does not claim that there is no way") {
  Control control;
  const Level level = gappedWall();
  const Advice advice = findRepairs(level, Goal::Force, schedulerOf(1), Budget(kAmple, &control),
                                    [&](const Advice&) { control.stop = true; });
  CHECK(advice.cutShort);
  CHECK(advice.tried > 0);
  CHECK(mentions(advice.summary(), "cut short"));
}

TEST_CASE("a level that could not be graded is not called broken, and gets no repairs") {
  const Level hard = hardLevel(*findKind("klotski"));
  const Advice advice = findRepairs(hard, Goal::Solvable, schedulerOf(1), Budget({3600, kMebibyte}));
  CHECK(advice.cutShort);
  CHECK(advice.tried == 0);
}

TEST_CASE("taking a piece away renumbers the intent, which opens no bypass") {
  const Level level = sample("Jumping the queue");
  const auto without = [&](int number) {
    Level edited = level;
    removeItems(schemaOf(level), edited, [&](const Item& item) { return item.number == number; });
    return effectOf(grade(level, Thoroughness::Intent), edited, Budget(kAmple));
  };
  CHECK(without(0) == Effect{Verdict::Solvable, Verdict::Solvable, 7, -1});
  CHECK(without(2).dropsDemand);
}

TEST_CASE("a goal that is met already, or makes no sense, is answered without a search") {
  const Level fine = sample("Black ice");
  CHECK(adviceOn(fine, Goal::Force).needless);
  CHECK(adviceOn(fine, Goal::Solvable).needless);
  const Advice stuck = adviceOn(gridlock({"AA.B", "...B", "...B"}), Goal::Harder);
  CHECK_FALSE(stuck.needless);
  CHECK(mentions(stuck.summary(), "solvable first"));
}

TEST_CASE("a slip of typing is mended by the edit that was meant, and no two repairs read the same") {
  const auto wordsFor = [](const Level& level, Goal goal) {
    Names words;
    for (const Repair& repair : findRepairs(level, goal, schedulerOf(1), Budget(kAmple)).repairs)
      words.push_back(repair.describe());
    return words;
  };
  const Advice filled = adviceOn(gridlock({"...B", "AA.B", "...", "...."}), Goal::Solvable);
  REQUIRE(filled.repairs.size() == 1);
  CHECK(rowsOf(filled.repairs[0].level, "pieces") == Names{"...B", "AA.B", "....", "...."});
  CHECK(mentions(filled.repairs[0].describe(), "short rows"));
  CHECK(saysInOrder(wordsFor(gridlock({"...B", "CC.B", "....", "...."}), Goal::Solvable).at(0),
                    {"block C", "hero"}));
  CHECK(wordsFor(heatLevel({"........", "........"}, 2), Goal::Solvable).at(0).starts_with("Put the "));
  CHECK(contains(
      wordsFor(gridlock({"..B.", "AAB.", "....", "C...", "C..."}, {}, R"("chains": ["BC"])"), Goal::Solvable),
      "Unchain block B."));
  Names words = wordsFor(
      levelOf(
          "clear",
          R"("tiles": ["...", "...", "..."], "blocks": [{"x": 0, "y": 1, "dir": "right"}, {"x": 2, "y": 1, "dir": "left"}])"),
      Goal::Solvable);
  CHECK(mentions(joined(words, " "), "Turn piece 0 (now up)."));
  std::ranges::sort(words);
  CHECK(std::ranges::adjacent_find(words) == words.end());
}

TEST_CASE("a prism on the starter board is forced by a glass tunnel, and melting by thicker ice") {
  Level level = findKind("heat")->starter();
  level.require = {"prism"};
  level.fields["prisms"] = 1;
  const Advice advice = adviceOn(level, Goal::Force);
  checkForces(level, advice);
  CHECK(mentions(advice.repairs.front().describe(), "glass tunnel"));

  Level thin = heatLevel({"....i....", "....i....", "S...i...C", "....i....", "....i...."}, 6);
  thin.require = {"melt"};
  checkForces(thin, adviceOn(thin, Goal::Force));
}

TEST_CASE("making a level solvable moves what is in the way before it takes anything off") {
  for (const Level& level : {gridlock({"....", "AA..", "....", "...."}, {"....", "...#", "....", "...."}),
                             gridlock({".....", "AA.BB", ".....", "....."})}) {
    const Advice advice = adviceOn(level, Goal::Solvable);
    CHECK(advice.repairs.at(0).describe().starts_with("Move"));
    CHECK(whatIsLost(schemaOf(level), level, advice.repairs[0].level) == "");
  }
}

TEST_CASE("simplifying a heat level takes away idle stone of any size, at the edge too") {
  Level forced = heatLevel({"##..#....", "....#..#.", "S...m...C", "....#....", "....#...."}, 4);
  forced.require = {"metal"};
  const Names tiles = rowsOf(adviceOn(forced, Goal::Simpler).repairs.at(0).level, "tiles");
  CHECK(tiles == Names{"....#....", "....#....", "S...m...C", "....#....", "....#...."});
}

TEST_CASE("simplifying keeps par, the intent and locked cells, and leaves nothing idle") {
  Level level =
      gridlock({"CC.B.", "AA.B.", ".....", "DD...", "....."}, {"....#", ".....", ".....", "....#", "~...."});
  CHECK(contains(problemCodes(level), "idle-wall"));
  const Advice advice = adviceOn(level, Goal::Simpler);
  REQUIRE(advice.repairs.size() == 3);
  CHECK(rowsOf(advice.repairs[0].level, "pieces") == Names{"...B.", "AA.B.", ".....", ".....", "....."});
  CHECK(problemCodes(advice.repairs[0].level).empty());
  CHECK(advice.repairs[1].level.layer("tiles").has(U'#'));
  CHECK(advice.repairs[2].level.layer("pieces").has(U'C'));
  CHECK(adviceOn(advice.repairs[0].level, Goal::Simpler).needless);

  setLockedCells(schemaOf(level), level, {{0, 3}});
  level.require = {"piece:C"};
  CHECK(adviceOn(level, Goal::Simpler).repairs.at(0).level.layer("pieces").symbols().size() == 4);
}

TEST_CASE("simplifying any sample changes neither its par nor what it forces") {
  int simplified = 0;
  for (const Level& level : samples()) {
    if (level.bounds().cells().size() > 42) continue;
    const Advice advice = adviceOn(level, Goal::Simpler);
    if (advice.repairs.empty()) continue;
    CAPTURE(level.name);
    ++simplified;
    const Report before = grade(level, Thoroughness::Intent);
    const Report after = grade(advice.repairs[0].level);
    CHECK(after.par() == before.par());
    CHECK(after.idleWalls.empty());
    for (std::size_t i = 0; i < before.intent.size(); ++i)
      CHECK((before.intent[i].status() != IntentStatus::Forced ||
             after.intent.at(i).status() == IntentStatus::Forced));
  }
  CHECK(simplified > 3);
}

}  // namespace
}  // namespace parsmith::test
