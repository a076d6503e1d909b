#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/lists.hpp"
#include "core/kind/solver.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/puzzlescript/games.hpp"
#include "tests/core/puzzlescript/plain_engine.hpp"

namespace parsmith::test {
namespace {

using namespace puzzlescript;

// Every position of a level, by the plain interpreter.
class PlainGraph {
 public:
  static constexpr int kWin = -1;

  // Nothing if it is large, or the level is one that gets no verdict.
  static std::optional<PlainGraph> of(const Game& game, const Board& start) {
    PlainGraph graph;
    const PlainMove opening = plainStart(game, start);
    if (opening.ending != Ending::Played || opening.metLimit) return std::nullopt;
    std::vector<Board> boards{opening.board};
    std::map<std::vector<Ids>, int> numbers{{opening.board.cells, 0}};
    for (std::size_t from = 0; from < boards.size(); ++from) {
      graph.moves_.emplace_back();
      for (int key = 0; key < (game.prelude.noAction ? 4 : 5); ++key) {
        const PlainMove move = plainPress(game, boards[from], static_cast<Way>(key));
        if (move.ending == Ending::Unsettled || move.metLimit || boards.size() > 1500) return std::nullopt;
        if (move.ending == Ending::Won) graph.moves_.back().push_back({kWin, move.fired});
        if (move.ending != Ending::Played || move.board == boards[from]) continue;
        const auto [known, isNew] = numbers.try_emplace(move.board.cells, sizeOf(boards));
        if (isNew) boards.push_back(move.board);
        graph.moves_.back().push_back({known->second, move.fired});
      }
    }
    return graph;
  }

  std::optional<int> par(int off = -1) const {
    std::vector<int> depths(moves_.size(), -1);
    depths[0] = 0;
    Ids queue{0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const Move& move : moves_[queue[next]]) {
        if (move.fired.contains(off)) continue;
        if (move.to == kWin) return depths[queue[next]] + 1;
        if (depths[move.to] >= 0) continue;
        depths[move.to] = depths[queue[next]] + 1;
        queue.push_back(move.to);
      }
    }
    return std::nullopt;
  }

  struct Wins {
    unsigned long long ways = 0;
    double chance = 0;
  };

  // On exactly that move.
  Wins winsIn(int length) const {
    std::map<int, Wins> layer{{0, {1, 1}}};
    for (int depth = 0; depth < length; ++depth) {
      layer.erase(kWin);
      for (const auto& [from, here] : std::exchange(layer, {})) {
        for (const Move& move : moves_[from]) {
          layer[move.to].ways += here.ways;
          layer[move.to].chance += here.chance / sizeOf(moves_[from]);
        }
      }
    }
    return layer[kWin];
  }

 private:
  struct Move {
    int to;
    std::set<int> fired;
  };
  std::vector<std::vector<Move>> moves_;
};

void checkSurvey(const Level& level, const Survey& survey, const PlainGraph& graph, int par) {
  CHECK(survey.shortest == exactly(graph.winsIn(par).ways));
  CHECK(survey.solutions ==
        exactly(graph.winsIn(par).ways + graph.winsIn(par + 1).ways + graph.winsIn(par + 2).ways));
  CHECK(survey.metrics.at(0).value == doctest::Approx(-std::log2(graph.winsIn(par).chance)));
  REQUIRE(survey.complete);
  CHECK(survey.clusters.at(0).cost == par);
  std::set<std::string> sentences;
  for (const Cluster& cluster : survey.clusters) {
    const PositionPtr end = playOut(level, cluster.example);
    CHECK((end && end->standing() == Standing::Won && end->cost() == cluster.cost));
    CHECK(containsAll(cluster.example.uses, cluster.uses));
    CHECK(sentences.insert(cluster.text).second);
  }
}

// Returns whether the level can be won, if it was small enough to compare.
std::optional<bool> solveBothWays(const GameText& text) {
  INFO(text.text());
  const Game game = compiled(text);
  const Level level = text.first();
  const auto graph = PlainGraph::of(
      game, boardOf(level.layer("tiles"), game, [&](Symbol glyph) { return objectsOfGlyph(glyph, game); }));
  if (!graph) return std::nullopt;
  Budget budget(kAmple);
  const auto parOf = [](const Outcome& outcome) {
    REQUIRE_FALSE(std::holds_alternative<Unfinished>(outcome));
    return solutionOf(outcome) != nullptr ? std::optional(solutionOf(outcome)->cost) : std::nullopt;
  };
  const Outcome outcome = solveLevel(level, {}, budget);
  REQUIRE(parOf(outcome) == graph->par());
  if (!graph->par()) return false;
  checkSurvey(level, level.kind->solver().survey(level, std::get<Optimal>(outcome), budget), *graph,
              *graph->par());
  for (int rule = 0; rule < sizeOf(game.written); ++rule) {
    const std::string id = "rule:" + std::to_string(game.written[rule].line);
    CHECK(parOf(solveLevel(level, {.off = id}, budget)) == graph->par(rule));
  }
  return true;
}

TEST_CASE("par, counts, bits and intent of random games are those of a plain search") {
  Rng rng(16);
  std::map<std::optional<bool>, int> counts;
  for (int game = 0; game < 250; ++game) ++counts[solveBothWays(randomGame(rng, 3))];
  CHECK(counts[true] > 40);
  CHECK(counts[false] > 40);
}

TEST_CASE("leaving out dead cells and looks changes no answer") {
  Rng rng(17);
  std::map<std::optional<bool>, int> counts;
  for (int game = 0; game < 120; ++game) ++counts[solveBothWays(randomBoxGame(rng))];
  CHECK(counts[true] > 15);
  CHECK(counts[false] > 15);
}

TEST_CASE("boards of two to five words get the same answers") {
  Rng rng(18);
  int solved = 0;
  for (int game = 0; game < 24; ++game) {
    GameText text = randomBoxGame(rng);
    // Walls on the left put the cells in play across the end of a word.
    const std::string walls(14 + 16 * (game % 4), '#');
    for (std::size_t at = 0; at != std::string::npos; at = text.level.find('/', at + 1))
      text.level.insert(at == 0 ? 0 : at + 1, walls);
    solved += solveBothWays(text) == true ? 1 : 0;
  }
  CHECK(solved > 2);
}

std::optional<Shortfall> shortfallOf(const GameText& game) {
  const Report report = grade(game.first());
  return report.unfinished() != nullptr ? std::optional(report.unfinished()->shortfall) : std::nullopt;
}

TEST_CASE("a search that meets a random rule, real time or a loop limit proves nothing") {
  CHECK(shortfallOf({"[ > Player | Box ] -> [ Player | random Load ]", "no Box", "P.B"}) ==
        Shortfall::Random);
  CHECK(shortfallOf({"[ stationary Box ] -> [ randomdir Box ]", "some Player on Spot", "PSB"}) ==
        Shortfall::Random);
  CHECK(shortfallOf({"random [ Box ] -> [ Urn ]", "no Box", "P.B", "run_rules_on_level_start"}) ==
        Shortfall::Random);
  CHECK(shortfallOf({"random [ Mud ] -> [ Net ]", "", "P.M"}) == Shortfall::Random);
  CHECK(shortfallOf({"", "some Player on Spot", "PS", "realtime_interval 1"}) == Shortfall::RealTime);
  const std::string flicker = "[ Box ] -> [ Urn ]\n+ [ Urn ] -> [ Box ]";
  CHECK(shortfallOf({flicker, "no Box", "P.B"}) == Shortfall::LoopLimit);
  // PuzzleScript plays on past the limit, so a win there is a real one.
  CHECK(grade(GameText{flicker, "some Player on Spot", "P.SB"}.first()).par() == 2);
  // A random rule that play cannot reach changes nothing.
  CHECK(grade(GameText{"random [ Urn ] -> [ Box ]", "some Player on Spot", "P.S"}.first()).par() == 2);
}

TEST_CASE("an unsolvable level says why, where that is plain") {
  const auto reason = [](const std::string& win, const std::string& level) {
    return std::get<Impossible>(grade(GameText{kPush, win, level}.first()).outcome.value()).reason;
  };
  CHECK(saysInOrder(reason("all Box on Spot", "B../.PS"), {"Box", "row 1, column 1"}));
  CHECK(saysInOrder(reason("all Spot on Box", "PBSS"), {"Spot", "Box", "2", "1"}));
  CHECK(mentions(reason("", "P."), "no win condition"));
}

TEST_CASE("routes that fire the same rule differ by which box ends where") {
  const Survey survey =
      grade(GameText{kPush, "all Box on Spot", "...../..BS./.PS../...../....."}.first()).survey.value();
  REQUIRE(survey.clusters.size() == 2);
  CHECK(saysInOrder(survey.clusters[0].text, {"push", "Box", "row 2, column 4"}));
  CHECK(saysInOrder(survey.clusters[1].text, {"push", "Box", "row 3, column 3"}));
  CHECK(survey.clusters[0].uses == Names{"rule:push"});
}

TEST_CASE("a rule that is only for looks is no fact, and earns no warning") {
  const Report report = grade(GameText{std::string(kPush) + "late [ Player ] -> [ Player Net ] (@trail)",
                                       "all Box on Spot", "PBS/..."}
                                  .first());
  CHECK(report.survey.value().clusters.at(0).uses == Names{"rule:push"});
  REQUIRE(report.unrequired.size() == 1);
  CHECK(report.unrequired[0].mechanic.id == "rule:push");
}

TEST_CASE("an idle object is named, and walls are not") {
  const GameText game{
      std::string(kPush) + "[ > Player | Wall ] -> cancel\n[ > Player | Urn ] -> [ > Player | > Urn ]",
      "all Box on Spot", "######/#PB.S#/#U...#/######"};
  const Report report = grade(game.first());
  REQUIRE(report.idleParts.size() == 1);
  CHECK(saysInOrder(report.idleParts[0].message, {"Urn", "row 3, column 2"}));
}

TEST_CASE("a game in progress is finished from where it stands") {
  const Level level = GameText{kPush, "all Box on Spot", "P.B.S."}.first();
  Budget budget(kAmple);
  CHECK(solutionOf(playOut(level, {{"right"}})->finish(budget))->cost == 2);
  CHECK(level.kind->review(level, {"right", "right", "right"}).uses.at(0) == "rule:push");
}

}  // namespace
}  // namespace parsmith::test
