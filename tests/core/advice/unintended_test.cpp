#include "core/analysis/unintended.hpp"

#include <algorithm>

#include "core/analysis/advice/repair.hpp"
#include "core/base/lists.hpp"
#include "core/formats/game_copies.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/misspelt_keys.hpp"
#include "tests/core/puzzlescript/games.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

Level withMark(Level level, const Survey& survey, std::size_t cluster) {
  Budget budget(kAmple);
  level.notIntended.push_back(markOf(level, survey, cluster, budget));
  return level;
}

Level withMarkOn(const Level& level, const std::string& words) {
  const Survey survey = grade(level).survey.value();
  const auto cluster =
      std::ranges::find_if(survey.clusters, [&](const Cluster& one) { return mentions(one.text, words); });
  REQUIRE(cluster != survey.clusters.end());
  return withMark(level, survey, cluster - survey.clusters.begin());
}

IntentStatus statusOfMark(const Level& level) {
  return grade(level, Thoroughness::Intent).intent.back().status();
}

Level twoWaysRound() { return heatLevel({".......", "...#...", "S..#..C", "...#...", "......."}, 3); }

TEST_CASE("a mark picks out just its own strategy of any sample, turned or mirrored too") {
  Names kinds;
  for (const Level& sample : samples()) {
    if (std::ranges::count(kinds, sample.kind->id()) > 1 || isHanded(sample) ||
        sample.bounds().cells().size() > 120)
      continue;
    const Survey survey = grade(sample).survey.value();
    if (survey.clusters.size() < 2 || survey.clusters.size() > 12) continue;
    CAPTURE(sample.name);
    kinds.push_back(sample.kind->id());
    const Level level = withMark(sample, survey, 1);
    CHECK(readLevel(textOf(level)).value() == level);
    const Report report = grade(level);
    CHECK(report.intent.back().clusters == std::vector{1});
    CHECK(gradeOf(report, std::nullopt) == Grade::Fail);
    CHECK(contains(problemCodes(level), "not-intended"));
    for (const Symmetry symmetry : {Symmetry::TurnRight, Symmetry::MirrorLeftRight}) {
      const Report image = grade(level.kind->editor().transform(level, symmetry));
      REQUIRE(image.intent.back().clusters.size() == 1);
      CHECK(image.survey->clusters[image.intent.back().clusters[0]].count == survey.clusters[1].count);
    }
  }
  CHECK(containsAll(kinds, Names{"gridlock", "klotski", "tilt", "heat", "cube"}));
}

TEST_CASE("a strategy is gone once its own gap is closed, but not when the other is") {
  Level level = withMarkOn(twoWaysRound(), "above");
  // Its own solution must not be what finds it.
  level.notIntended[0].moves.clear();
  Level other = level;
  other.layers["tiles"].set({3, 4}, U'#');
  CHECK(statusOfMark(other) == IntentStatus::Bypassed);
  level.layers["tiles"].set({3, 0}, U'#');
  CHECK(statusOfMark(level) == IntentStatus::Forced);
  CHECK(gradeOf(grade(level), std::nullopt) == Grade::Pass);
}

TEST_CASE("a mechanic on a strategy's way makes it another only once it is required") {
  Level level = withMarkOn(gridlock({".....", "...B.", "AA.B.", ".....", "....."}), "B up");
  level.notIntended[0].moves.clear();
  level.editLayer("tiles").set({3, 0}, U'~');
  CHECK(statusOfMark(level) == IntentStatus::Bypassed);
  level.require = {"ice"};
  CHECK(statusOfMark(level) == IntentStatus::Forced);
}

TEST_CASE("a strategy is never called gone by a search that ran out") {
  Level level = withMarkOn(twoWaysRound(), "above");
  level.notIntended[0].moves.clear();
  for (std::int64_t allowance = 0; allowance < 40; ++allowance) {
    std::int64_t polls = allowance;
    const Report report = analyse(level, Thoroughness::Intent, Budget(kAmple).metered(polls));
    CHECK(report.intent.back().status() != IntentStatus::Forced);
  }
}

TEST_CASE("closing the shortcut takes a marked strategy away, and leaves the other") {
  const Advice advice =
      findRepairs(withMarkOn(twoWaysRound(), "above"), Goal::Force, schedulerOf(2), Budget(kAmple));
  REQUIRE_FALSE(advice.repairs.empty());
  for (const Repair& repair : advice.repairs) {
    CAPTURE(repair.level);
    CHECK(statusOfMark(repair.level) == IntentStatus::Forced);
    const Survey survey = grade(repair.level).survey.value();
    for (const Cluster& cluster : survey.clusters) {
      for (const Vec stop : cluster.example.route.stops) CHECK(stop.cell() != Point{3, 0});
    }
  }
}

TEST_CASE("a game's level keeps its marks in its note") {
  const GameText game{kPush, "all Spot on Box", "......../.PB.S.../..B.S.../........"};
  const Source source = game.source();
  const Survey survey = grade(game.first()).survey.value();
  Level level = withMark(game.first(), survey, 0);
  level.notIntended[0].text = "A (hard) way; or | so";
  const Source saved = parseSource("game.txt", editedGame(source, SetLevel{0, level}).value());
  const Level& read = saved.boards.at(0).level;
  level.notIntended[0].text = read.notIntended.at(0).text;
  CHECK(read.notIntended == level.notIntended);
  CHECK(grade(read).intent.back().clusters == std::vector{0});
}

TEST_CASE("another tool's key of that name is kept, and a damaged mark is refused") {
  const Level own = gridlock({"AA.", "...", "..."}, {}, R"("notIntended": ["a note"])");
  CHECK(own.notIntended.empty());
  CHECK(mentions(misspeltKeys(own).at(0).message, "is ignored"));
  CHECK(misspeltKeys(gridlock({"AA.", "...", "..."}, {}, R"("notIntented": [])")).size() == 1);
  CHECK(mentions(textOf(own), R"("notIntended": ["a note"])"));
  const auto damaged =
      readLevel(R"({"kind": "gridlock", "pieces": ["AA."], "notIntended": [{"moves": []}]})");
  CHECK(mentions(damaged.error().message, "\"does\" is missing"));
}

}  // namespace
}  // namespace parsmith::test
