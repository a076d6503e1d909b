#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/shortlist.hpp"
#include "core/play/stars.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// B must leave the lane, upwards over the ice or downwards. C is in nobody's way.
Level iceOnTheSide(const std::string& more = "") {
  return gridlock({"....", "...B", "AA.B", "....", "CC.."}, {"...~", "....", "....", "....", "...."}, more);
}

TEST_CASE("skippable mechanics and idle parts warn with no set-up, and do not fail the level") {
  CHECK(problemCodes(iceOnTheSide()) == Names{"skippable", "idle", "idle"});
  CHECK(gradeOf(grade(iceOnTheSide()), 2) == Grade::Pass);
}

TEST_CASE("a bypassed requirement or a wrong stored par fails the level") {
  const Level level = iceOnTheSide(R"("require": ["piece:B", "ice"])");
  const Report report = grade(level);
  CHECK(report.intent.at(0).status() == IntentStatus::Forced);
  CHECK(report.intent.at(1).bypass()->actions == Names{"B down 2", "A right 2"});
  CHECK(gradeOf(report, 2) == Grade::Fail);
  CHECK(gradeOf(grade(iceOnTheSide()), 3) == Grade::Fail);
  const Problem wrong = problemsOf(grade(iceOnTheSide()), 3).at(0);
  CHECK(wrong.code == "wrong-par");
  CHECK(saysInOrder(wrong.message, {"3", "2"}));
}

TEST_CASE("an unsolvable or invalid level has no intent rows") {
  CHECK(grade(gridlock({"AA.B", "...B", "...B"}, {}, R"("require": ["piece:B"])")).intent.empty());
  CHECK(grade(gridlock({"AA.B", "....", "...."}, {}, R"("require": ["piece:B"])")).intent.empty());
}

TEST_CASE("verdict and par are published before anything else, and only the last report is finished") {
  const Level level = iceOnTheSide(R"("require": ["ice"])");
  std::vector<Report> seen;
  const Report last = analyse(level, Thoroughness::Full, Budget(kAmple),
                              [&](const Report& report) { seen.push_back(report); });
  CHECK(seen.at(0).par() == 2);
  CHECK(seen.at(0).intent.at(0).status() == IntentStatus::Unknown);
  CHECK_FALSE(seen.at(0).survey.has_value());
  CHECK(std::ranges::none_of(seen, &Report::finished));
  CHECK(last.finished);
}

TEST_CASE("cancelling after par keeps par, and marks all the rest as not proven") {
  const Level level = sample("Toll gate");
  Control control;
  const Report report = analyse(level, Thoroughness::Full, Budget(kAmple, &control),
                                [&](const Report&) { control.stop = true; });
  CHECK(report.par() == level.par);
  CHECK(report.cutShort());
  CHECK_FALSE(report.survey.value().shortest.exact);
  CHECK_FALSE(report.survey.value().complete);
  CHECK_FALSE(report.census.at(0).exact);
  CHECK(report.uncheckedParts > 0);
}

void checkAgainst(const Survey& survey, const Survey& truth) {
  for (const auto member : {&Survey::shortest, &Survey::solutions}) {
    CHECK(std::stoull((survey.*member).digits) <= std::stoull((truth.*member).digits));
    CHECK((!(survey.*member).exact || survey.*member == truth.*member));
  }
  CHECK((!survey.complete || survey.clusters.size() == truth.clusters.size()));
  for (const Cluster& cluster : survey.clusters) {
    CHECK(std::ranges::any_of(truth.clusters, [&](const Cluster& real) {
      return real.cost == cluster.cost && real.count == cluster.count;
    }));
  }
}

TEST_CASE("under any memory budget, what is called exact is right and what is not is a lower bound") {
  const Level level = sample("The loophole");
  const Report truth = grade(level);
  int unknown = 0;
  int partial = 0;
  int whole = 0;
  for (std::size_t bytes = 30'000; whole == 0; bytes += bytes / 4) {
    const Report report = analyse(level, Thoroughness::Full, Budget({.seconds = 3600, .bytes = bytes}));
    if (const Unfinished* bounds = report.unfinished()) {
      CHECK(bounds->lowerBound <= truth.par());
      ++unknown;
      continue;
    }
    CHECK(report.par() == truth.par());
    checkAgainst(report.survey.value(), truth.survey.value());
    const Metric states = report.census.at(0);
    CHECK(states.value <= exactValue(truth.census.at(0)));
    CHECK((!states.exact || states.value == truth.census.at(0).value));
    CHECK(report.intent.at(0).status() != IntentStatus::Forced);
    ++(report.survey.value().complete ? whole : partial);
  }
  CHECK(unknown > 0);
  CHECK(partial > 0);
}

TEST_CASE("a bypass that is found after par ran out of memory still makes the level solvable") {
  const Level level = klotski({"A.......", "B.......", "........", "........", "C.D.E.F.", "........"},
                              {5, 2}, {}, R"("moves": "step", "require": ["piece:C"])");
  int rescued = 0;
  for (std::size_t bytes = 50'000; bytes < 60'000'000 && rescued == 0; bytes += bytes / 4) {
    Control control;
    const Limits limits{.seconds = 3600, .bytes = bytes};
    const Report report = analyse(level, Thoroughness::Intent, Budget(limits, &control));
    CHECK(control.bound <= 7);
    if (report.intent.at(0).bypass() == nullptr) continue;
    CHECK(report.verdict() == Verdict::Solvable);
    rescued += analyse(level, Thoroughness::Par, Budget(limits)).verdict() == Verdict::Unknown ? 1 : 0;
  }
  CHECK(rescued == 1);
}

TEST_CASE("bounds can prove a stored par wrong, and a solution in hand is solvable but not a par") {
  const Report bounded{.outcome = Unfinished{Shortfall::Time, 9, Solution{.cost = 12}}};
  CHECK(bounded.verdict() == Verdict::Solvable);
  CHECK_FALSE(bounded.par().has_value());
  CHECK(gradeOf(bounded, 8) == Grade::Fail);
  CHECK(gradeOf(bounded, 9) == Grade::Unknown);
  CHECK(gradeOf(bounded, 12) == Grade::Unknown);
  CHECK(gradeOf(bounded, 13) == Grade::Fail);
}

TEST_CASE("the shortlist is the twelve cheapest clusters, with one of each group") {
  std::vector<Cluster> clusters(20);
  clusters[18].uses = {"ice"};
  clusters[19].uses = {"ice"};
  const Shortlist shortlist = shortlistOf(clusters);
  REQUIRE(shortlist.groups.size() == 2);
  CHECK(shortlist.groups[0] == std::vector<std::size_t>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
  CHECK(shortlist.groups[1] == std::vector<std::size_t>{18});
  CHECK(shortlist.leftOut == 8);
}

TEST_CASE("stars: three at par, two within half as much again or two more, else one") {
  const Kind& kind = *findKind("gridlock");
  CHECK(starsEarned(kind.schema(), 3, 3) == 3);
  CHECK(starsEarned(kind.schema(), 3, 5) == 2);
  CHECK(starsEarned(kind.schema(), 3, 6) == 1);
  CHECK(starsEarned(kind.schema(), 9, 14) == 2);
  CHECK(starsEarned(kind.schema(), 9, 15) == 1);
}

TEST_CASE("a board is fiddly if most of a long par takes no decision") {
  const auto shufflingOf = [](const Level& level) {
    const auto metrics = grade(level).metrics();
    return metrics.at(std::ranges::find(metrics, "shuffling", &Metric::id) - metrics.begin()).value;
  };
  const Names hero{"A.....", "......", "......"};
  const Level winding = klotski(hero, {0, 2}, {"......", "#####.", "......"}, R"("moves": "step")");
  CHECK(shufflingOf(winding) == 100);
  CHECK(contains(problemCodes(winding), "fiddly"));
  // Each of the five steps along the top could go down by mistake.
  const Level open = klotski(hero, {5, 0}, {}, R"("moves": "step")");
  CHECK(shufflingOf(open) == 0);
  // One wrong turning, at the start.
  const Level fork =
      klotski({".A....", "......", "......"}, {5, 0}, {"......", "######", "######"}, R"("moves": "step")");
  CHECK(shufflingOf(fork) == 75);
  CHECK_FALSE(contains(problemCodes(fork), "fiddly"));
}

}  // namespace
}  // namespace parsmith::test
