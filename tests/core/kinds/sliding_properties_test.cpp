// Seeded random boards, solved twice: by the solver and by brute force.
#include <algorithm>
#include <cmath>

#include "core/base/dice.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/level/blocks.hpp"
#include "tests/core/kinds/brute_force.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

std::vector<Point> randomShape(Dice& dice, const Level& level) {
  const Point corner = dice.cellIn(level.bounds());
  if (level.kind == "gridlock") {
    const int length = dice.oneIn(4) ? 3 : 2;
    const int breadth = length == 3 && dice.oneIn(5) ? 2 : 1;
    return (dice.oneIn(2) ? Area{corner.x, corner.y, length, breadth}
                          : Area{corner.x, corner.y, breadth, length})
        .cells();
  }
  std::vector<Point> cells{corner};
  for (int more = dice.below(5); more > 0; --more) {
    const Point from = dice.pick(cells);
    addOnce(cells, from + stepOf(dice.pick(kDirections)));
  }
  return cells;
}

void addTiles(Dice& dice, Level& level) {
  const Area board = level.bounds();
  for (int count = dice.below(4); count > 0; --count) {
    const Symbol tile = dice.pick(level.kind == "gridlock" ? std::u32string(U"#_~~~aab") : U"#_");
    level.editLayer("tiles").set(dice.cellIn(board), tile);
    if (tile == U'a' || tile == U'b') level.editLayer("tiles").set(dice.cellIn(board), tile - U'a' + U'A');
  }
}

// Blocks are added until `gaps` cells are left, or no more fit.
Level randomLevel(Dice& dice, const Kind& kind, Area board, int gaps) {
  const Schema& schema = kind.schema();
  Level level{.kind = schema.id, .layers = {{"pieces", Grid::blank(board.width, board.height)}}};
  const auto& pieces = level.layers["pieces"];
  for (int tries = 0; tries < 900 && sizeOf(pieces.cellsOf(kEmpty)) > gaps; ++tries) {
    const auto cells = randomShape(dice, level);
    if (blockFits(schema, level, cells))
      putBlock(schema, level, pieces.has(U'A') ? unusedLabel(schema, level).value_or(U'A') : U'A', cells);
  }
  addTiles(dice, level);
  const std::u32string labels = pieces.symbols();
  if (labels.empty()) return level;
  for (const FieldSpec& field : schema.fields) {
    if (!field.choices.empty()) level.fields[field.key] = dice.pick(field.choices).value;
    if (field.type == FieldType::Links && dice.oneIn(3))
      linkBlocks(level, field.key, std::u32string{dice.pick(labels), dice.pick(labels)});
    if (field.type == FieldType::Place)
      level.setPlace(field.key, Area::around(pieces.cellsOf(U'A')).corner() + dice.cellIn({-1, -1, 3, 3}));
  }
  kind.settle(level);
  for (const Mechanic& mechanic : kind.mechanics(level)) {
    if (mechanic.onBoard || dice.oneIn(sizeOf(labels))) level.require.push_back(mechanic.id);
  }
  return level;
}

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
  return metrics.at(std::ranges::find(metrics, id, &Metric::id) - metrics.begin()).value;
}

void compareSurvey(const Report& report, const BruteForce& brute, Coverage& coverage) {
  const auto expected = brute.enumerate(report.par().value());
  const Survey& survey = report.survey.value();
  CHECK(survey.shortest == Count{std::to_string(expected.shortest), true});
  CHECK(survey.solutions == Count{std::to_string(expected.solutions), true});
  CHECK(metricOf(report, "bits") == doctest::Approx(-std::log2(expected.chanceOfPar)));
  std::vector<std::pair<int, long long>> clusters;
  Names sentences;
  for (const Cluster& cluster : survey.clusters) {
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
  const Kind& kind = kindOf(level);
  if (anyError(kind.validate(level))) return;
  Budget small({.seconds = 3600, .bytes = 100'000});
  const Metric states = kind.measure(level, small).at(0);
  if (!states.exact || states.value > 500) return;
  INFO(textOf(level));
  const BruteForce brute(level);
  const Report report = grade(level, Thoroughness::Intent);
  REQUIRE(report.par() == brute.par());
  CHECK(states.value == brute.states());
  ++(report.par() ? coverage.solvable : coverage.unsolvable);
  compareIntent(level, report, brute, coverage);
  // Idle checks on a large board would search a far larger space than the board's own.
  if (!report.par() || level.bounds().cells().size() > 25) return;
  const Report full = grade(level);
  if (std::pow(metricOf(full, "choices") + 1, *report.par() + 2) < 30'000)
    compareSurvey(full, brute, coverage);
}

TEST_CASE("small boards agree with brute force on par, counts, bits, clusters, intent and states") {
  for (const char* id : {"gridlock", "klotski"}) {
    INFO(std::string(id));
    Dice dice(2026);
    Coverage coverage;
    const bool dense = std::string_view(id) == "klotski";
    for (int i = 0; i < (dense ? 1200 : 4000); ++i) {
      const Area board{0, 0, dice.between(3, dense ? 4 : 5), dice.between(dense ? 3 : 4, dense ? 4 : 5)};
      compare(randomLevel(dice, *findKind(id), board, dense ? dice.between(3, 6) : dice.between(7, 12)),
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
    Dice dice(8);
    Coverage coverage;
    for (int i = 0; i < 200; ++i) {
      const int side = std::string_view(id) == "gridlock" ? 8 : dice.between(5, 8);
      compare(
          randomLevel(dice, *findKind(id), {0, 0, side, side}, std::string_view(id) == "gridlock" ? 3 : 1),
          coverage);
    }
    CHECK(coverage.solvable > 2);
    CHECK(coverage.unsolvable > 5);
  }
}

TEST_CASE("a block is called idle exactly when brute force finds the same par without it") {
  Dice dice(5);
  int idle = 0;
  int needed = 0;
  for (int i = 0; i < 300; ++i) {
    const Level level = randomLevel(dice, *findKind("gridlock"), {0, 0, 5, 4}, 9);
    const Report report = grade(level);
    if (report.par().value_or(0) == 0) continue;
    INFO(textOf(level));
    for (const Symbol label : level.layer("pieces").symbols().substr(1)) {
      Level without = level;
      removeBlock(kindOf(level).schema(), without, label);
      const bool expected =
          !anyError(kindOf(level).validate(without)) && BruteForce(without).par() == report.par();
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
