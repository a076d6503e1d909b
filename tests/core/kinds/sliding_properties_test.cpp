// Seeded random boards, solved twice: by the solver and by brute force.
#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "core/model/blocks.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/kinds/brute_force.hpp"
#include "tests/core/kinds/random_sliding.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

struct Coverage {
  int solvable = 0;
  int unsolvable = 0;
  int forced = 0;
  int dearerBypasses = 0;
  int enumerated = 0;
  int severalClusters = 0;
};

double metricOf(const Report& report, const std::string& id) {
  const auto metrics = report.metrics();
  return exactValue(metrics.at(std::ranges::find(metrics, id, &Metric::id) - metrics.begin())).value();
}

void compareSurvey(const Report& report, const BruteForce& brute, Coverage& coverage) {
  const auto expected = brute.enumerate(report.par().value());
  const Survey& survey = report.survey.value();
  CHECK(survey.shortest == exactly(expected.shortest));
  CHECK(survey.solutions == exactly(expected.solutions));
  CHECK(metricOf(report, "bits") == doctest::Approx(-std::log2(expected.chanceOfPar)));
  std::vector<std::pair<int, long long>> clusters;
  Names sentences;
  for (const Cluster& cluster : survey.clusters) {
    CHECK(cluster.count.exact);
    clusters.emplace_back(cluster.cost, std::stoll(cluster.count.digits));
    addOnce(sentences, cluster.text);
  }
  std::ranges::sort(clusters);
  CHECK(clusters == expected.clusters);
  CHECK(sentences.size() == clusters.size());
  ++coverage.enumerated;
  coverage.severalClusters += clusters.size() > 1 ? 1 : 0;
}

void compareIntent(const Level& level, const Report& report, const BruteForce& brute, Coverage& coverage) {
  for (const IntentRow& row : report.intent) {
    const auto cheapest = brute.par(row.mechanic.id);
    REQUIRE(row.status() == (cheapest ? IntentStatus::Bypassed : IntentStatus::Forced));
    coverage.forced += cheapest ? 0 : 1;
    if (!cheapest) continue;
    coverage.dearerBypasses += cheapest != report.par() ? 1 : 0;
    CHECK(row.bypass()->cost == *cheapest);
    CHECK_FALSE(contains(row.bypass()->uses, row.mechanic.id));
    const PositionPtr end = playOut(level, *row.bypass());
    CHECK((end && end->standing() == Standing::Won));
  }
}

void compare(const Level& level, Coverage& coverage) {
  const Kind& kind = *level.kind;
  if (anyError(kind.validate(level))) return;
  Budget small({.seconds = 3600, .bytes = level.bounds().width > 11 ? 1'000'000U : 100'000U});
  const Metric states = kind.solver().measure(level, small).at(0);
  if (!states.exact || states.value > 500) return;
  INFO(textOf(level));
  const BruteForce brute(level);
  const Report report = grade(level, Thoroughness::Intent);
  REQUIRE(report.par() == brute.par());
  CHECK(states.value == brute.states());
  ++(report.par() ? coverage.solvable : coverage.unsolvable);
  compareIntent(level, report, brute, coverage);
  // Idle checks on a large board would search a far larger space than the board's own.
  if (!report.par() || level.bounds().cells().size() - level.layer("tiles").cellsOf(U'#').size() > 25) return;
  const Report full = grade(level);
  if (std::pow(metricOf(full, "choices") + 1, *report.par() + 2) < 30'000)
    compareSurvey(full, brute, coverage);
}

TEST_CASE("small boards agree with brute force on par, counts, bits, clusters, intent and states") {
  for (const char* id : {"gridlock", "klotski"}) {
    INFO(std::string(id));
    Rng rng(2026);
    Coverage coverage;
    const bool dense = std::string_view(id) == "klotski";
    for (int i = 0; i < (dense ? 1200 : 4000); ++i) {
      const Area board{0, 0, rng.between(3, dense ? 4 : 5), rng.between(dense ? 3 : 4, dense ? 4 : 5)};
      compare(randomSlidingLevel(rng, *findKind(id), board, dense ? rng.between(3, 6) : rng.between(7, 12)),
              coverage);
    }
    CHECK(coverage.solvable > 100);
    CHECK(coverage.unsolvable > 50);
    CHECK(coverage.forced > 20);
    CHECK(coverage.dearerBypasses > 0);
    CHECK(coverage.enumerated > 100);
    CHECK(coverage.severalClusters > 5);
  }
}

TEST_CASE("crowded boards of up to 8 by 8, whose states need several words, agree with brute force") {
  for (const char* id : {"gridlock", "klotski"}) {
    INFO(std::string(id));
    Rng rng(8);
    Coverage coverage;
    for (int i = 0; i < 200; ++i) {
      const int side = std::string_view(id) == "gridlock" ? 8 : rng.between(5, 8);
      compare(randomSlidingLevel(rng, *findKind(id), {0, 0, side, side},
                                 std::string_view(id) == "gridlock" ? 3 : 1),
              coverage);
    }
    CHECK(coverage.solvable > 2);
    CHECK(coverage.unsolvable > 5);
  }
}

// Somewhere on a larger board, with walls all round.
Level walledIn(const Level& level, Area board) {
  Level wide = resized(schemaOf(level), level, board);
  for (const Point cell : board.cells()) {
    if (!level.bounds().contains(cell)) wide.editLayer("tiles").set(cell - board.corner(), U'#');
  }
  return wide;
}

TEST_CASE("gridlock boards of up to 16 a side agree with brute force") {
  Rng rng(16);
  Coverage coverage;
  for (int i = 0; i < 500; ++i) {
    // Long lanes with a few blocks, or a large jam.
    const bool isJam = i % 10 == 0;
    const Area board{0, 0, rng.between(9, isJam ? 13 : 16), isJam ? rng.between(9, 11) : rng.between(3, 4)};
    Level level = randomSlidingLevel(rng, *findKind("gridlock"), board,
                                     isJam ? 2 : board.width * board.height - rng.between(3, 8));
    compare(rng.oneIn(2) ? level : level.kind->editor().transform(level, Symmetry::TurnLeft), coverage);
  }
  CHECK(coverage.solvable > 80);
  CHECK(coverage.unsolvable > 30);
  CHECK(coverage.forced > 5);
}

TEST_CASE("klotski boards of up to 24 a side agree with brute force") {
  Rng rng(24);
  Coverage coverage;
  for (int i = 0; i < 160; ++i) {
    const bool isCrowd = i % 8 == 0;
    const Area inner{0, 0, isCrowd ? rng.between(9, 12) : 3, isCrowd ? 9 : rng.between(3, 4)};
    Level level = randomSlidingLevel(rng, *findKind("klotski"), inner, isCrowd ? 1 : rng.between(3, 6));
    if (rng.oneIn(2)) level = withRandomGoals(rng, level);
    const Point size{rng.between(12, 24), rng.between(9, 24)};
    compare(walledIn(level, {-rng.below(size.x - inner.width + 1), -rng.below(size.y - inner.height + 1),
                             size.x, size.y}),
            coverage);
  }
  CHECK(coverage.solvable > 30);
  CHECK(coverage.unsolvable > 10);
  CHECK(coverage.enumerated > 10);
}

TEST_CASE("klotski boards with goals for several blocks agree with brute force") {
  Rng rng(15);
  Coverage coverage;
  for (int i = 0; i < 400; ++i) {
    const Area board{0, 0, 3, rng.between(3, 4)};
    Level level = i % 2 == 0 ? randomSlidingLevel(rng, *findKind("klotski"), board, rng.between(2, 5))
                             : randomMirroredLevel(rng, *findKind("klotski"), board, rng.between(2, 5));
    // Single cells with one gap, where parity decides.
    if (i % 20 == 0) level = klotski({"ABC", "DE.", "..."}, {}, {"...", "...", "###"});
    compare(withRandomGoals(rng, level), coverage);
  }
  CHECK(coverage.solvable > 100);
  CHECK(coverage.unsolvable > 5);
}

TEST_CASE("klotski boards that are or nearly are their own mirror image agree with brute force") {
  Rng rng(3);
  Coverage coverage;
  for (int i = 0; i < 500; ++i) {
    const Area board{0, 0, rng.between(3, 4), rng.between(3, 4)};
    compare(randomMirroredLevel(rng, *findKind("klotski"), board, rng.between(3, 6)), coverage);
  }
  CHECK(coverage.solvable > 50);
  CHECK(coverage.unsolvable > 50);
}

TEST_CASE("gridlock boards that are strewn with ice, keys and locks agree with brute force") {
  Rng rng(4);
  Coverage coverage;
  for (int i = 0; i < 700; ++i) {
    const Area board{0, 0, rng.between(4, 8), rng.between(4, 8)};
    Level level = randomSlidingLevel(rng, *findKind("gridlock"), board,
                                     board.width * board.height - rng.between(6, 14));
    for (const Symbol tile : std::u32string(U"~~~~~aAbBcCdD")) {
      const Point cell = rng.cellIn(board);
      if (tile == U'~' || level.layer("pieces").at(cell) == kEmpty) level.editLayer("tiles").set(cell, tile);
    }
    for (const char* mechanic : {"ice", "lock"}) addOnce(level.require, mechanic);
    compare(level, coverage);
  }
  CHECK(coverage.solvable > 40);
  CHECK(coverage.forced > 20);
}

TEST_CASE("a block is called idle exactly when brute force finds the same par without it") {
  Rng rng(5);
  int idle = 0;
  int needed = 0;
  for (int i = 0; i < 300; ++i) {
    const Level level = randomSlidingLevel(rng, *findKind("gridlock"), {0, 0, 5, 4}, 9);
    const Report report = grade(level);
    if (report.par().value_or(0) == 0) continue;
    INFO(textOf(level));
    for (const Symbol label : level.layer("pieces").symbols().substr(1)) {
      Level without = level;
      removeBlock(schemaOf(level), without, label);
      const bool expected =
          !anyError(level.kind->validate(without)) && BruteForce(without).par() == report.par();
      const auto names = [&](const Problem& problem) {
        return problem.message.starts_with("Block " + toUtf8(label));
      };
      CHECK(std::ranges::any_of(report.idleParts, names) == expected);
      ++(expected ? idle : needed);
    }
  }
  CHECK(idle > 10);
  CHECK(needed > 5);
}

}  // namespace
}  // namespace parsmith::test
