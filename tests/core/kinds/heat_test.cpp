#include <algorithm>

#include <numeric>

#include "core/analysis/variety.hpp"
#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/heat/landmarks.hpp"
#include "core/kinds/heat/steiner.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/kinds/heat_brute_force.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

Names sentencesOf(const Level& level) {
  const Report report = grade(level);
  Names sentences;
  for (const Cluster& cluster : report.survey.value().clusters) sentences.push_back(cluster.text);
  std::ranges::sort(sentences);
  return sentences;
}

// One list of key words for each of the level's strategies.
void checkStrategies(const Level& level,
                     std::initializer_list<std::initializer_list<std::string_view>> words) {
  const Names sentences = sentencesOf(level);
  CAPTURE(sentences);
  CHECK(sentences.size() == words.size());
  for (const auto parts : words)
    CHECK(std::ranges::count_if(sentences, [&](const auto& text) { return saysInOrder(text, parts); }) == 1);
}

// Few cells are ground, so that every set of nodes can be tried.
Level randomHeat(Rng& rng) {
  const Area area{0, 0, rng.between(6, 11), rng.between(2, 4)};
  const std::string mix = rng.pick(Names{"ggg#", "gggr#", "ggii#", "gggm#", "ggggrrim#", "ggrri"});
  const int prisms = rng.oneIn(2) ? 0 : rng.between(1, 2);
  Names rows(area.height, std::string(area.width, '.'));
  for (const Point cell : area.cells()) rows[cell.y][cell.x] = rng.pick(mix);
  for (int left = std::array{11, 7, 6}[prisms]; left > 0; --left) {
    const Point cell = rng.cellIn(area);
    rows[cell.y][cell.x] = '.';
  }
  rows[rng.below(area.height)].front() = 'S';
  rows[rng.below(area.height)].back() = 'C';
  Level level = heatLevel(rows, rng.pick(std::array{2, 3, 3, 3, 4, 4, 5, 6}), prisms);
  for (const Mechanic& mechanic : level.kind->mechanics(level)) level.require.push_back(mechanic.id);
  return level;
}

std::optional<int> cheapestIn(const std::vector<int>& counts) {
  const auto first = std::ranges::find_if(counts, [](int count) { return count > 0; });
  return first == counts.end() ? std::nullopt : std::optional<int>(first - counts.begin());
}

void checkAgainstEnumeration(const Level& level, const Report& report) {
  const PlainHeat plain(level);
  const auto counts = plain.countSolutions(report.par().value_or(plain.groundCells()) + kNearPar);
  REQUIRE(report.par() == cheapestIn(counts));
  if (!report.par()) return;
  const Survey& survey = report.survey.value();
  const int total = std::accumulate(counts.begin(), counts.end(), 0);
  CHECK(survey.shortest == exactly(counts[*report.par()]));
  CHECK(survey.solutions == exactly(total));
  int clustered = 0;
  for (const Cluster& cluster : survey.clusters) {
    CHECK(cluster.count.exact);
    clustered += std::stoi(cluster.count.digits);
  }
  CHECK(clustered == total);
  for (const IntentRow& row : report.intent) {
    const Solution* bypass = row.bypass();
    const auto without = PlainHeat(level, row.mechanic.id)
                             .countSolutions(bypass != nullptr ? bypass->cost : plain.groundCells());
    CHECK(cheapestIn(without) == (bypass != nullptr ? std::optional(bypass->cost) : std::nullopt));
    if (bypass != nullptr) CHECK(playOut(level, *bypass)->standing() == Standing::Won);
    // A strategy that is said to do without it really does.
    for (const Cluster& cluster : survey.clusters)
      CHECK((contains(cluster.uses, row.mechanic.id) || bypass != nullptr));
  }
}

TEST_CASE("heat: par, counts and intent match plain enumeration on small boards") {
  Rng rng(41);
  int solvable = 0;
  int branching = 0;
  constexpr int kRounds = 120;
  for (int round = 0; round < kRounds; ++round) {
    const Level level = randomHeat(rng);
    INFO(textOf(level));
    const Report report = grade(level);
    checkAgainstEnumeration(level, report);
    if (!report.par()) continue;
    ++solvable;
    branching += report.solution()->route.sideWays.empty() ? 0 : 1;
    const Level image = level.kind->editor().transform(level, static_cast<Symmetry>(round % 4));
    CHECK(grade(image).survey.value().clusters.size() == report.survey.value().clusters.size());
  }
  CHECK(solvable > kRounds / 3);
  CHECK(solvable < kRounds);
  CHECK(branching > kRounds / 12);
}

TEST_CASE("heat: counts that reuse the ends of long chains match plain enumeration") {
  for (const Level& level :
       {heatLevel({"S........", "...#....C"}, 2), heatLevel({"Sg.m.g.g...", "g..m#.g..gC"}, 2, 1)})
    checkAgainstEnumeration(level, grade(level));
}

TEST_CASE("heat: an open field has one strategy, and a free-standing wall makes two") {
  checkStrategies(heatLevel({"........", "S......C", "........"}, 3), {{"open ground"}});
  checkStrategies(heatLevel({".......", "...#...", "S..#..C", "...#...", "......."}, 3),
                  {{"above", "wall", "middle"}, {"below", "wall", "middle"}});
  CHECK(sentencesOf(heatLevel({".......", "...#...", "S..#..C", ".......", "......."}, 3)).size() == 1);
}

TEST_CASE("heat: going through a wall's metal is one strategy, on neither side of it") {
  const Level level = heatLevel({".......", "...#...", "S..m..C", "...#...", "......."}, 3);
  checkStrategies(level, {{"metal", "middle"}, {"above", "wall"}, {"below", "wall"}});
  CHECK(saysInOrder(describeVariety(grade(level).survey.value(), {"metal"}),
                    {"few", "3 strategies", "1 of", "require"}));
}

TEST_CASE("heat: a sentence follows the route") {
  const Level level = heatLevel(
      {"..........#..", "....#.....#..", "S...#.....m.C", "....#.....#..", "....#.....#..", "..........#.."},
      4);
  CHECK(std::ranges::any_of(sentencesOf(level), [](const std::string& text) {
    return saysInOrder(text, {"above", "long wall", "metal", "core"});
  }));
}

TEST_CASE("heat: a sentence says what is gone round, what must thaw first, and what a prism saves") {
  checkStrategies(heatLevel({".....", "..#..", "S.#.C"}, 3), {{"round the wall", "open ground"}});
  checkStrategies(sample("Upstream"), {{"Thaws", "river", "glass", "top"}});
  checkStrategies(heatLevel({"S..........C"}, 4, 1), {{"prism", "2 nodes", "without"}});
}

TEST_CASE("heat: a side branch that only thaws a river is part of par") {
  const Level level = heatLevel({"SgrgC", ".#r##", ".#r##", "..r##"}, 4);
  const Report report = grade(level);
  CHECK(report.par() == 2);
  CHECK(report.solution()->actions.back() == "relay 1,3");
  CHECK(report.solution()->route.ways.front().size() == 2);
  CHECK(report.solution()->route.sideWays.size() == 3);
}

// Each river is thawed from below, by a side branch of its own.
Level sevenRivers(int prisms = 0) {
  Names rows{"...grg.grg.grg.grg.grg.grg.grg..", "S..grg.grg.grg.grg.grg.grg.grg.C",
             "...grg.grg.grg.grg.grg.grg.grg..", "..##r###r###r###r###r###r###r###"};
  rows.resize(27, "..#...#...#...#...#...#...#.....");
  rows.resize(32, std::string(32, '.'));
  return heatLevel(rows, 4, prisms);
}

TEST_CASE("heat: a board with many rivers gets its par, with prisms too") {
  CHECK(grade(sevenRivers(), Thoroughness::Par).par() == 64);
  CHECK(grade(sevenRivers(2), Thoroughness::Par).par().value_or(64) < 50);
}

TEST_CASE("heat: a Steiner tree never exceeds par as a bound, and as a solution it wins") {
  Rng rng(44);
  int tight = 0;
  int improved = 0;
  for (int round = 0; round < 2500; ++round) {
    const Level level = randomHeat(rng);
    INFO(textOf(level));
    const heat::Board board(level);
    const heat::Optics optics(board, board.allNodes());
    Budget budget(kAmple);
    const auto known = heat::flood(optics, board.allNodes(), budget).winning;
    if (!known) continue;
    const int par = grade(level, Thoroughness::Par).par().value();
    const heat::Arrivals arrivals(optics);
    const int bound = heat::boundBySteinerTree(arrivals, *known, budget);
    CHECK(bound <= par);
    tight += bound == par && par > 1 ? 1 : 0;
    if (const auto better = heat::improveBySteinerTree(arrivals, *known, budget)) {
      CHECK((optics.heatOf(*better).has(board.core()) && sizeOf(*better) >= par));
      ++improved;
    }
  }
  CHECK(tight > 100);
  CHECK(improved > 20);
}

TEST_CASE("heat: landmarks add up side branches, and never exceed par") {
  const auto landmarksOf = [](const Level& level) {
    const heat::Board board(level);
    const heat::Optics optics(board, board.allNodes());
    Budget budget(kAmple);
    return heat::findLandmarks(heat::Arrivals(optics), board.allNodes(), budget).count;
  };
  CHECK(landmarksOf(sevenRivers()) == 64);
  Rng rng(43);
  for (int round = 0; round < 300; ++round) {
    const Level level = randomHeat(rng);
    INFO(textOf(level));
    CHECK(landmarksOf(level) <= grade(level, Thoroughness::Par).par().value_or(99));
  }
}

TEST_CASE("heat: three side branches that share a way are paid for once") {
  Names rows(12, "..#...#...#.....");
  rows[0] = rows[2] = "...grg.grg.grg..";
  rows[1] = "S..grg.grg.grg.C";
  rows[3] = "..##r###r###r###";
  std::fill(rows.begin() + 7, rows.end(), "................");
  const Level level = heatLevel(rows, 4);
  const Report report = grade(level, Thoroughness::Par);
  CHECK(report.par() == 12);
  CHECK(playOut(level, *report.solution())->standing() == Standing::Won);
}

TEST_CASE("heat: one cell cannot hold both the relay and the prism that a win would need") {
  const Level level = heatLevel({"S.ggrgC", "#r##r##", "#rrrr##"}, 3, 1);
  CHECK(PlainHeat(level).wins({{{1, 0}}, {{1, 0}, {1, 0}}}));
  CHECK(grade(level).verdict() == Verdict::Unsolvable);
}

TEST_CASE("heat: a large walled board is proven unsolvable with no budget for trying sets") {
  Names rows(32, "....................#####.......");
  rows[3][0] = 'S';
  rows[9][31] = 'C';
  const Level level = heatLevel(rows, 4);
  const Report report = analyse(level, Thoroughness::Full, Budget({.seconds = 0}));
  REQUIRE(report.verdict() == Verdict::Unsolvable);
  CHECK(std::get<Impossible>(*report.outcome).reached.size() == 20 * 32 - 1);
}

TEST_CASE("heat: a bypass is found however far above par it is") {
  Names rows(20, "...#...");
  rows.front() = "S..m..C";
  rows.back() = ".......";
  Level level = heatLevel(rows, 3);
  level.require = {"metal"};
  const Report report = grade(level);
  CHECK(report.par() == 1);
  CHECK(report.intent.at(0).bypass()->cost == 13);
}

TEST_CASE("heat: counts that are cut short say so, and still add up") {
  const Level level = sample("The whole valley");
  const Report full = grade(level);
  Budget none({.seconds = 0});
  const Survey survey = level.kind->solver().survey(level, {*full.solution()}, none);
  CHECK_FALSE(survey.complete);
  CHECK_FALSE(survey.solutions.exact);
  CHECK(survey.clusters.at(0).cost == full.par());
  CHECK(survey.clusters.at(0).count == survey.solutions);
  CHECK(std::stoi(survey.solutions.digits) < std::stoi(full.survey.value().solutions.digits));
}

TEST_CASE("heat: a body is idle only if neither ground nor stone in its place changes par") {
  CHECK(contains(problemCodes(heatLevel({"S......C", "........", "i......."}, 3)), "idle"));
  CHECK_FALSE(contains(problemCodes(heatLevel({"S..g...C"}, 4)), "idle"));
}

TEST_CASE("heat: a level has one source and one core") {
  CHECK(problemCodes(heatLevel({"S...S"}, 4)) == Names{"extra-source", "no-core"});
  CHECK(problemCodes(heatLevel({"S.x.C"}, 9)) == Names{"unknown-tile", "bad-setting"});
}

TEST_CASE("heat: the player places, moves, aims and takes back nodes, within the level's prisms") {
  const Level level = heatLevel({"S..g..g.C", "........."}, 3, 1);
  const auto after = [&](const Names& actions) { return playOut(level, {actions}); };
  CHECK(after({"prism 2,0 up", "aim 2,0 right"})->standing() == Standing::Won);
  CHECK(after({"prism 1,1 right", "relay 5,1", "move 1,1 to 2,0", "remove 5,1"})->cost() == 1);
  for (const char* illegal :
       {"prism 4,0 up", "relay 3,0", "relay 1,0", "relay 9,0", "remove 2,0", "move 1,0 to 0,0", "relay"})
    CHECK(after({"prism 1,0 up", illegal}) == nullptr);
}

TEST_CASE("heat: a hint keeps the nodes that fit a solution at par, and takes back the rest") {
  const Level level = heatLevel({"S.......C", "........."}, 3);
  Budget budget(kAmple);
  const Outcome rest = playOut(level, {{"relay 0,1", "relay 5,0"}})->finish(budget);
  const Names& actions = std::get<Optimal>(rest).solution.actions;
  REQUIRE(actions.size() == 2);
  CHECK(actions.front() == "remove 0,1");
  CHECK(playOut(level, {{"relay 5,0", actions.back()}})->standing() == Standing::Won);
}

}  // namespace
}  // namespace parsmith::test
