#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

Names movesOf(const Level& level, char label) {
  Names actions;
  for (const Turn& turn : level.kind->play(level)->turnsOf(label)) actions.push_back(turn.action);
  return actions;
}

Level lane(const std::string& tiles) {
  return gridlock({"......", "AA....", "......"}, {"......", tiles, "......"});
}

std::string firstMessage(const Level& level) { return problemsOf(grade(level), level.par).at(0).message; }

TEST_CASE("gridlock: a block cannot stop on ice unless something is in its way") {
  CHECK(movesOf(lane("..~..."), 'A') == Names{"A right 3", "A right 4"});
  CHECK(movesOf(lane("..~#.."), 'A') == Names{"A right 1"});
  CHECK(movesOf(lane(".....~"), 'A') == Names{"A right 1", "A right 2", "A right 3", "A right 4"});
}

TEST_CASE("gridlock: a key opens its lock when the move ends, or at the start") {
  CHECK(grade(lane("..a.A.")).par() == 2);
  CHECK(grade(lane("a...A.")).par() == 1);
  CHECK(grade(lane("..b.A.")).verdict() == Verdict::Unsolvable);
  CHECK(grade(lane("..A.a.")).verdict() == Verdict::Unsolvable);
}

TEST_CASE("gridlock: the hero at the exit wins only with every plate covered") {
  const Names pieces{"BB..", "AA..", "...."};
  CHECK(grade(gridlock(pieces)).par() == 1);
  CHECK(grade(gridlock(pieces, {"..._", "....", "...."})).par() == 2);
}

TEST_CASE("gridlock: chained blocks move in one move, and chains that share a block are one") {
  const Names pieces{"..BCD", "AABCD", ".....", "....."};
  CHECK(grade(gridlock(pieces)).par() == 4);
  CHECK(grade(gridlock(pieces, {}, R"("chains": ["BC"])")).par() == 3);
  CHECK(grade(gridlock(pieces, {}, R"("chains": ["BC", "DC"])")).par() == 2);
}

TEST_CASE("gridlock: depth counts moves that wait for one another, not all moves") {
  const auto depthOf = [](const Names& pieces) {
    return grade(gridlock(pieces)).survey.value().metrics.at(1);
  };
  CHECK(depthOf({"..BC", "AABC", "....", "...."}).id == "depth");
  CHECK(exactValue(depthOf({"..BC", "AABC", "....", "...."})) == 2);
  CHECK(exactValue(depthOf({"...B", "AA.B", "..CC", "...."})) == 3);
}

TEST_CASE("gridlock: each broken rule is named, with its place") {
  const auto fault = [](const Level& level) {
    CHECK(grade(level).verdict() == Verdict::Invalid);
    return problemCodes(level).at(0);
  };
  CHECK(fault(gridlock({"BB.", "...", "..."})) == "no-hero");
  CHECK(fault(gridlock({"AA.", "..B", "..."})) == "square-block");
  CHECK(fault(gridlock({"AA.", ".BB", ".B."})) == "not-rectangle");
  CHECK(fault(gridlock({"AA.", "B.B", "..."})) == "split-block");
  CHECK(fault(gridlock({"AA.", "  .", "..."})) == "blank-label");
  CHECK(fault(gridlock({"AA.", "..."})) == "bad-size");
  CHECK(fault(gridlock({"AA.", "...", "..."}, {"...", "..."})) == "uneven-rows");
  CHECK(fault(lane("#.....")) == "block-on-wall");
  CHECK(fault(lane("A..a..")) == "block-on-lock");
  CHECK(fault(lane("...?..")) == "unknown-tile");
  const Names pieces{"AA.B", "...B", "CC.."};
  CHECK(fault(gridlock(pieces, {}, R"("exit": "up")")) == "exit-off-axis");
  CHECK(fault(gridlock(pieces, {}, R"("exit": "north")")) == "bad-setting");
  CHECK(fault(gridlock(pieces, {}, R"("chains": ["BC"])")) == "bad-chain");
  CHECK(fault(gridlock(pieces, {}, R"("chains": ["CZ"])")) == "bad-chain");
  CHECK(fault(gridlock(pieces, {}, R"("chains": ["C."])")) == "bad-chain");
  CHECK(fault(gridlock(pieces, {}, R"("require": ["piece:Z"])")) == "unknown-mechanic");
  CHECK(saysInOrder(firstMessage(gridlock({"AA..", "...", "...."})), {"Row 2", "3", "4"}));
  CHECK(mentions(firstMessage(lane("...?..")), "row 2, column 4"));
}

TEST_CASE("gridlock: a hopeless board is proven so without a search, and says why") {
  Level level = hardLevel(*findKind("gridlock"));
  const Area hero = Area::around(level.layer("pieces").cellsOf(U'A'));
  const Point exit{level.bounds().lastCell().x, hero.y};
  level.editLayer("pieces").replace(level.layer("pieces").at(exit), kEmpty);
  level.editLayer("tiles").set(exit, U'#');
  CHECK(analyse(level, Thoroughness::Par, Budget({.seconds = 0})).verdict() == Verdict::Unsolvable);
  CHECK(saysInOrder(firstMessage(gridlock({".....", "AA.BB", "....."})), {"Block B", "lane"}));
  CHECK(mentions(firstMessage(gridlock({"...", "AA.", "..."}, {"_..", "...", "..."})),
                 "plate at row 1, column 1"));
}

TEST_CASE("gridlock: strategies say what sets them apart") {
  const auto sentences = [](const Level& level) {
    Names texts;
    const Report report = grade(level);
    for (const Cluster& cluster : report.survey.value().clusters) texts.push_back(cluster.text);
    return texts;
  };
  const Names oneWay = sentences(gridlock({"...B", "AA.B", "....", "...."}));
  REQUIRE(oneWay.size() == 1);
  CHECK(saysInOrder(oneWay[0], {"lane", "B down"}));
  const Names twoWays = sentences(findKind("gridlock")->starter());
  CHECK(twoWays.size() == 2);
  CHECK(contains(twoWays, "Slides B up"));
  CHECK(contains(twoWays, "Slides B down"));
}

}  // namespace
}  // namespace parsmith::test
