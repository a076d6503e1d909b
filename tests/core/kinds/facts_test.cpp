// Facts that a level requires, against brute force and against the strategies.
#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/solver.hpp"
#include "core/model/fact_name.hpp"
#include "tests/core/kinds/brute_force.hpp"
#include "tests/core/kinds/heat_brute_force.hpp"
#include "tests/core/kinds/random_sliding.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

IntentRow rowOfRequiring(Level level, const std::string& fact) {
  level.require = {fact};
  const Report report = grade(level, Thoroughness::Intent);
  const IntentRow& row = report.intent.at(0);
  if (const Solution* bypass = row.bypass()) {
    const PositionPtr end = playOut(level, *bypass);
    CHECK((end && end->standing() == Standing::Won));
    CHECK_FALSE(contains(level.kind->review(level, bypass->actions).uses, fact));
  } else {
    CHECK(contains(level.kind->review(level, report.solution()->actions).uses, fact));
  }
  return row;
}

std::optional<int> costOfBypass(const IntentRow& row) {
  return row.bypass() != nullptr ? std::optional(row.bypass()->cost) : std::nullopt;
}

bool isSmallAndSolvable(const Level& level) {
  if (anyError(level.kind->validate(level))) return false;
  Budget small({.seconds = 3600, .bytes = 100'000});
  const Metric states = level.kind->solver().measure(level, small).at(0);
  return states.exact && states.value < 150 && grade(level, Thoroughness::Par).par() > 1;
}

TEST_CASE("a block's direction and the hero's stops are forced just when brute force says so") {
  for (const char* kind : {"gridlock", "klotski"}) {
    Rng rng(18);
    int forced = 0;
    for (int dearer = 0; dearer < 6 || forced < 20;) {
      const Level level =
          randomSlidingLevel(rng, *findKind(kind), {0, 0, rng.between(4, 5), 4}, rng.between(3, 7));
      if (!isSmallAndSolvable(level)) continue;
      CAPTURE(level);
      const BruteForce brute(level);
      const auto par = brute.par();
      for (const Mechanic& fact : level.kind->facts(level)) {
        CAPTURE(fact.id);
        const auto cost = costOfBypass(rowOfRequiring(level, fact.id));
        REQUIRE(cost == brute.par(fact.id));
        forced += cost ? 0 : 1;
        dearer += cost > par ? 1 : 0;
      }
    }
  }
}

Level randomIcyLevel(Rng& rng) {
  Grid tiles = Grid::blank(7, 3);
  for (const Point cell : Area{1, 0, 5, 3}.cells()) tiles.set(cell, rng.pick(std::u32string(U"....iiii#g")));
  tiles.set({0, rng.below(3)}, U'S');
  tiles.set({6, rng.below(3)}, U'C');
  Level level = heatLevel({"SC"}, rng.between(3, 6));
  level.layers["tiles"] = tiles;
  return level;
}

TEST_CASE("melting and shining through ice are forced just when brute force says so") {
  constexpr int kMostNodes = 3;
  Rng rng(5);
  int forced = 0;
  int dearer = 0;
  for (int board = 0; board < 60; ++board) {
    const Level level = randomIcyLevel(rng);
    const auto par = grade(level, Thoroughness::Par).par();
    CAPTURE(level);
    for (const char* fact : {"melt", "shine"}) {
      if (!par || !level.layer("tiles").has(U'i')) continue;
      const auto cost = costOfBypass(rowOfRequiring(level, fact));
      const std::vector<int> counts = PlainHeat(level, fact).countSolutions(kMostNodes);
      const auto least = std::ranges::find_if(counts, [](int count) { return count > 0; }) - counts.begin();
      CHECK(std::min(cost.value_or(kMostNodes + 1), kMostNodes + 1) == least);
      forced += cost ? 0 : 1;
      dearer += cost > par ? 1 : 0;
    }
  }
  CHECK(forced > 3);
  CHECK(dearer > 3);
}

TEST_CASE("a thin wall of ice forces ice but not melting, and a thick one forces both") {
  const Level thin = heatLevel({"......i......", "S.....i.....C", "......i......"}, 6);
  CHECK(rowOfRequiring(thin, "ice").status() == IntentStatus::Forced);
  CHECK(rowOfRequiring(thin, "melt").status() == IntentStatus::Bypassed);
  const Level thick = heatLevel({".....iii.....", "S....iii....C", ".....iii....."}, 6);
  CHECK(rowOfRequiring(thick, "melt").status() == IntentStatus::Forced);
}

TEST_CASE("heat can be required to take one body of several, and one side of a wall") {
  const Level wires = heatLevel({"...m...", "S..#..C", "...#...", "...m..."}, 3);
  CHECK(rowOfRequiring(wires, "metal").status() == IntentStatus::Forced);
  CHECK(rowOfRequiring(wires, "metal@3,0").status() == IntentStatus::Bypassed);
  const Level open = heatLevel({".......", "...#...", "S..#..C", "...#...", "......."}, 3);
  CHECK(rowOfRequiring(open, "pass/up@3,2").status() == IntentStatus::Bypassed);
  const Level shut = heatLevel({".......", "...#...", "S..#..C", "...#...", "ggggggg"}, 2);
  CHECK(rowOfRequiring(shut, "pass/up@3,1").status() == IntentStatus::Forced);
  Level lost = wires;
  lost.require = {"metal@0,0"};
  CHECK(problemCodes(lost) == Names{"unknown-mechanic"});
  CHECK(mentions(grade(lost).faults.at(0).message, "\"metal@3,0\""));
}

TEST_CASE("a fact of any sample is bypassed if a strategy lacks it, and turns with the board") {
  int forced = 0;
  int bypassed = 0;
  for (Level level : samples()) {
    std::vector<Mechanic> facts = level.kind->facts(level);
    if (facts.empty() || level.bounds().cells().size() > 64 || isHanded(level)) continue;
    CAPTURE(level.name);
    Rng(1).shuffle(facts);
    facts.resize(std::min<std::size_t>(facts.size(), 2));
    for (const Mechanic& fact : facts) {
      CAPTURE(fact.id);
      const auto cost = costOfBypass(rowOfRequiring(level, fact.id));
      ++(cost ? bypassed : forced);
      level.require = {fact.id};
      const Level turned = level.kind->editor().transform(level, Symmetry::TurnRight);
      CHECK(costOfBypass(rowOfRequiring(turned, turned.require.at(0))) == cost);
    }
  }
  CHECK(forced > 5);
  CHECK(bypassed > 5);
}

TEST_CASE("tilt: a hole's side is bypassed at the cost of the cheapest strategy that enters from another") {
  const Level level = levelOf("tilt", R"("tiles": ["...", "...", "..0"], "pieces": ["0..", "...", "..."])");
  CHECK(costOfBypass(rowOfRequiring(level, "drop/down@2,2")) == 2);
  const Level walled = levelOf("tilt", R"("tiles": ["...", "...", ".#0"], "pieces": ["0..", "...", "..."])");
  CHECK(rowOfRequiring(walled, "drop/down@2,2").status() == IntentStatus::Forced);
}

TEST_CASE("a fact's name reads back as it was written, and other ids are left whole") {
  for (const char* id :
       {"melt", "piece:B/up", "piece:@/left", "rest@1,2,2,2", "round/anticlockwise@5,2", "ends:Box@1,1@3,2"})
    CHECK(FactName::of(id).id() == id);
  for (const char* id : {"before:2,5", "piece:/", "piece:@", "a@1", "a@1,2,0,0", "a@99999999,1"})
    CHECK(FactName::of(id).verb == id);
}

}  // namespace
}  // namespace parsmith::test
