#include <set>

#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/heat/terrain.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/drafts.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("generated heat forces the chosen mechanic") {
  for (const Choice& mechanic : findKind("heat")->generator()->spec().forceable) {
    for (const int radius : {2, 4}) {
      const Recipe recipe{.dials = {{"radius", radius}}, .force = {mechanic.value}};
      const Level level = generatedLevels("heat", recipe, {3, 5}, 1).front();
      CAPTURE(level);
      CHECK(isForced(level, mechanic.value));
      CHECK(level.fieldOr("radius", 0) == radius);
    }
  }
}

TEST_CASE("with none chosen, generated heat varies, and forces all that it has") {
  std::set<std::string> seen;
  for (const Level& level : generatedLevels("heat", {}, {2, 6}, 12)) {
    CAPTURE(level);
    CHECK_FALSE(level.require.empty());
    for (const Mechanic& mechanic : level.kind->mechanics(level)) {
      CHECK(isForced(level, mechanic.id));
      seen.insert(mechanic.id);
    }
  }
  CHECK(seen.size() >= 4);
}

TEST_CASE("generated heat meets its dials") {
  const Recipe recipe{
      .dials = {
          {"width", 16}, {"height", 11}, {"radius", 3}, {"prisms", 1}, {"obstacles", 3}, {"special", 2}}};
  for (const Level& level : generatedLevels("heat", recipe, {5, 8}, 3)) {
    CAPTURE(level);
    CHECK(level.bounds() == Area{0, 0, 16, 11});
    CHECK(level.fieldOr("radius", 0) == 3);
    CHECK(level.fieldOr("prisms", 0) == 1);
    CHECK(heat::countBoulders(level.layer("tiles")) == 3);
    CHECK(level.kind->solver().parts(level).size() == 2);
  }
}

TEST_CASE("a boulder is small, of stone, and touches nothing") {
  CHECK(heat::countBoulders(Grid({".......", ".#..##.", "....##.", "......."})) == 2);
  CHECK(heat::countBoulders(Grid({"#......", ".#..#m.", ".......", ".#####.", "......."})) == 0);
}

TEST_CASE("generated heat can have only one shortest solution") {
  for (const Level& level : generatedLevels("heat", {.oneShortest = true}, {2, 3}, 2))
    CHECK(grade(level).survey->shortest == exactly(1));
}

TEST_CASE("the heat generator explains dials that cannot be met") {
  const Generator& generator = *findKind("heat")->generator();
  CHECK(mentions(generator.conflictIn({.dials = {{"prisms", 0}}, .force = {"prism"}}), "no prisms"));
  CHECK(mentions(generator.conflictIn({.dials = {{"prisms", 0}, {"radius", 2}}, .force = {"river"}}),
                 "only a prism"));
  CHECK(mentions(generator.conflictIn({.dials = {{"width", 5}, {"height", 5}, {"obstacles", 6}}}),
                 "too small"));
}

}  // namespace
}  // namespace parsmith::test
