#include "core/playtest/review.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/game_source.hpp"
#include "core/kind/solver.hpp"
#include "core/playtest/strategy_match.hpp"
#include "core/playtest/surprises.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/game_edits.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/records.hpp"

namespace parsmith::test {
namespace {

Review reviewOf(const std::string& file, const std::string& text, const Names& records) {
  Records read;
  for (const std::string& record : records) read.all.push_back(readRecord(record).value());
  return reviewPlaytest(playtestPackOf(parseSource(file, text), builtInReader()), std::move(read),
                        schedulerOf(2), {kAmple});
}

LevelReview reviewOf(const Level& level, const std::vector<Names>& runs) {
  Names records;
  records.reserve(runs.size());
  for (const Names& run : runs) records.push_back(recordOf("P", {{"a.level.json", run}}));
  return reviewOf("a.level.json", textOf(level), records).levels.at(0);
}

std::vector<Level> samplesAndStarters() {
  std::vector<Level> levels = samples();
  for (const Starter& starter : gameLanguage().starters()) append(levels, gameFrom(starter.text)->levels());
  return levels;
}

TEST_CASE("a review finds each outcome by playing the moves") {
  const Level jam = gridlock({"...B", "AA.B", "....", "...."});
  const LevelReview level = reviewOf(jam, {{"B down 2", "A right 2"},
                                           {"A right 1", "undo", "undo", "B down 1", "restart", "B down 1",
                                            "B down 1", "A right 2", "restart", "B down 1"},
                                           {"B down 1", "skip"},
                                           {},
                                           {"B down 2", "A right 3"},
                                           {"B down 2", "A right 2", "B up 1"}});
  std::vector<RunEnd> ends;
  ends.reserve(level.runs.size());
  for (const Run& run : level.runs) ends.push_back(run.end);
  using enum RunEnd;
  CHECK(ends == std::vector{Won, Won, Skipped, Left, Unplayable, Unplayable});
  CHECK(std::array{level.players, level.won, level.atPar, level.restarts, level.undos} ==
        std::array{4, 2, 1, 1, 1});
  CHECK(level.medianCost == 2.5);
  CHECK(level.medianSeconds == 10);
  CHECK(saysInOrder(level.runs[4].whyNot, {"Event 2", "A right 3"}));
}

TEST_CASE("a win is unintended by the moves that stand, and not by those that were undone") {
  const Level level = gridlock({"C..B", "C..B", "AA..", "...."}, {}, R"("require": ["piece:B"])");
  const LevelReview found = reviewOf(
      level, {{"B down 1", "undo", "A right 2"}, {"B down 1", "B up 1", "A right 2"}, {"A right 2"}});
  CHECK(found.runs[0].skipped == Names{"piece:B"});
  CHECK(found.runs[1].skipped.empty());
  CHECK(found.bypassed == 2);
}

TEST_CASE("a run on a board that has changed is set aside, though its moves still win") {
  const Level before = gridlock({"....", "AA..", "....", "...."});
  const auto fingerprintOf = [](const std::string& file, const std::string& text) {
    return playtestPackOf(parseSource(file, text), builtInReader()).levels.at(0).fingerprint;
  };
  const std::string record = recordOf("P", {{"./a.level.json", {"A right 2"}}},
                                      "\"board\": \"" + fingerprintOf("a.level.json", textOf(before)) + '"');
  Level renamed = before;
  renamed.name = "New name";
  renamed.require = {"piece:A"};
  CHECK(reviewOf("a.level.json", textOf(renamed), {record}).levels[0].won == 1);
  const LevelReview changed =
      reviewOf("a.level.json", textOf(gridlock({"....", "AA..", "....", "BB.."})), {record}).levels[0];
  CHECK(std::array{changed.players, changed.countOf(RunEnd::Unplayable)} == std::array{0, 1});

  const GameSourcePtr game = gameFrom(starterCalled("push").text);
  const auto after = [&](const GameEdit& edit) {
    return fingerprintOf("g.txt", game->edited(edit).value()->text());
  };
  CHECK(after(SetSprite{"Crate", {}}) == fingerprintOf("g.txt", game->text()));
  CHECK(after(NameRule{0, "Shove"}) == fingerprintOf("g.txt", game->text()));
  CHECK(after(RemoveRule{0}) != fingerprintOf("g.txt", game->text()));
}

TEST_CASE("runs follow a game's levels to their new places, and to a new file") {
  const GameSourcePtr game = gameFrom(starterCalled("push").text);
  const PlaytestPack sent = playtestPackOf(parseSource("g.txt", game->text()), builtInReader());
  const auto recordOn = [&](const std::string& file, std::size_t level) {
    return recordOf("P", {{file, grade(sent.levels[level].level, Thoroughness::Par).solution()->actions}},
                    "\"board\": \"" + sent.levels[level].fingerprint + '"');
  };
  const Review review = reviewOf("g.txt", game->text(), {recordOn("g.txt#1", 1), recordOn("old.txt#3", 2)});
  CHECK(review.strays.empty());
  CHECK(review.levels[0].runs.empty());
  CHECK(std::array{review.levels[1].won, review.levels[2].won} == std::array{1, 1});
}

TEST_CASE("each strategy's own example is matched to its card") {
  for (const Level& level : samplesAndStarters()) {
    INFO(level.name);
    Budget budget(kAmple);
    const Solver& solver = level.kind->solver();
    const std::vector<Cluster> cards =
        solver.survey(level, std::get<Optimal>(solver.solve(level, {}, budget)), budget).clusters;
    for (std::size_t card = 0; card < std::min<std::size_t>(cards.size(), 12); ++card) {
      const Solution& example = cards[card].example;
      CHECK(clustersFollowedBy(solver.factsOf(level, example.actions, budget), example.cost, cards) ==
            std::vector{card});
    }
  }
}

TEST_CASE("a detour keeps its card, and a win with the facts of two is no card's") {
  const Level level = gridlock({".CC..D", "...B.D", "AA.B.D", "....EE", "..FFF.", "......"});
  const Names up{"B up 1", "E left 1", "D down 3", "A right 4"};
  const auto after = [&](Names moves) {
    append(moves, up);
    return reviewOf(level, {moves}).strategies.at(0).text;
  };
  CHECK(mentions(after({}), "Slides B up"));
  CHECK(after({"C left 1"}) == after({}));
  CHECK(after({"F left 2", "B down 2", "B up 2", "F right 2"}) == after({}));
  CHECK(after({"F left 2", "B down 2", "C left 1", "B up 2"}) == "A mix of several strategies");
}

// Asks the solver after every move.
std::vector<int> plainDeadEnds(const PositionPtr& start, const Names& actions) {
  std::vector<int> events;
  std::vector<std::pair<PositionPtr, bool>> line{{start, true}};
  for (int event = 0; event < sizeOf(actions); ++event) {
    if (actions[event] == "undo" || actions[event] == "restart") {
      line.resize(actions[event] == "undo" ? std::max<std::size_t>(1, line.size() - 1) : 1);
      continue;
    }
    const PositionPtr next = line.back().first->play(actions[event]).value().after;
    Budget budget(kAmple);
    const bool canWin = std::holds_alternative<Optimal>(next->finish(budget));
    if (line.back().second && !canWin) events.push_back(event + 1);
    line.emplace_back(next, canWin);
  }
  return events;
}

TEST_CASE("the dead ends of a run are those that a search after every move finds") {
  std::vector<Level> levels = gameFrom(starterCalled("push").text)->levels();
  append(levels, {sample("Mind the crack"), sample("One way"), sample("Black ice")});
  std::size_t met = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const Level& level = levels[seed % levels.size()];
    const PositionPtr start = level.kind->play(level);
    Rng rng(seed);
    const Names actions = wanderFrom(start, 40, rng);
    const Visit visit = readRecord(recordOf("P", {{"a", actions}})).value().visits[0];
    const Run run = playAgain(visit, start, Budget(kAmple));
    const Trouble trouble = troubleIn(visit, run, start, true, Budget(kAmple));
    const std::vector<Turn> replay = turnsOf(visit, run, start);
    std::vector<int> events;
    for (const DeadEnd& deadEnd : trouble.deadEnds) {
      events.push_back(deadEnd.event);
      CHECK(replay.at(deadEnd.turn - 1).action == actions[deadEnd.event - 1]);
    }
    CHECK(trouble.isComplete);
    CHECK(events == plainDeadEnds(start, actions));
    met += events.size();
  }
  CHECK(met > 20);
}

TEST_CASE("a search that runs out shows no dead end, and says so") {
  const Level level = gameFrom(starterCalled("push").text)->levels()[0];
  const PositionPtr start = level.kind->play(level);
  const Visit visit{.events = {{1000, "up"},
                               {2000, "right"},
                               {13'000, "right"},
                               {14'000, "undo"},
                               {15'000, "right"},
                               {16'000, "right"}}};
  const Run run = playAgain(visit, start, Budget(kAmple));
  const Trouble proven = troubleIn(visit, run, start, true, Budget(kAmple));
  CHECK(proven.deadEnds.at(0).event == 6);
  CHECK(proven.pauses == std::vector{Vec::centreOf({3, 2})});
  CHECK(proven.undos == std::vector{Vec::centreOf({3, 2})});
  CHECK(proven.gaveUp == Vec::centreOf({4, 2}));
  const Trouble hurried = troubleIn(visit, run, start, true, Budget({.seconds = 0}));
  CHECK(hurried.deadEnds.empty());
  CHECK(!hurried.isComplete);
  CHECK(playAgain(visit, start, Budget({.seconds = 0})).end == RunEnd::Unchecked);
}

TEST_CASE("a level is called out only where three players disagree with our measure") {
  const auto level = [](int stars, int players, int won, double seconds, double felt) {
    return LevelReview{.difficulty = stars,
                       .players = players,
                       .won = won,
                       .medianSeconds = seconds,
                       .answers = players,
                       .medianFelt = felt};
  };
  std::vector levels{level(1, 5, 5, 200, 1), level(2, 5, 5, 40, 4), level(2, 2, 2, 900, 5),
                     level(2, 7, 3, 45, 2),  level(3, 5, 5, 50, 3), level(4, 5, 5, 60, 4),
                     level(5, 5, 5, 10, 5),  level(0, 5, 5, 900, 5)};
  findSurprises(levels);
  const Names wanted{"It took 3 minutes", "felt harder", "", "only 3 of 7", "", "", "It took only 10 s", ""};
  for (std::size_t i = 0; i < levels.size(); ++i) {
    REQUIRE(levels[i].surprises.size() == (wanted[i].empty() ? 0 : 1));
    if (!wanted[i].empty()) CHECK(mentions(levels[i].surprises[0], wanted[i]));
  }
}

}  // namespace
}  // namespace parsmith::test
