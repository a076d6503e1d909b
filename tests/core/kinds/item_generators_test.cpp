#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/chain/dots.hpp"
#include "core/kinds/clear/pieces.hpp"
#include "core/kinds/cube/pieces.hpp"
#include "core/kinds/sky/arrows.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/kinds/proven_draft.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/cubes.hpp"

namespace parsmith::test::item_generators {
namespace {

constexpr std::array kItemKinds{"clear", "sky", "chain", "cube"};

struct ClearCounts {
  int pieces = 0;
  int snakes = 0;
  int cells = 0;
  int longest = 0;
  int joints = 0;
  int bends = 0;

  explicit ClearCounts(const Level& level) {
    for (const clear::Piece& piece : clear::piecesOf(level)) {
      ++pieces;
      snakes += piece.isSnake() ? 1 : 0;
      cells += sizeOf(piece.cells());
      longest = std::max(longest, sizeOf(piece.cells()));
      for (std::size_t i = 2; i < piece.body.size(); ++i) {
        ++joints;
        bends += piece.body[i].x != piece.body[i - 2].x && piece.body[i].y != piece.body[i - 2].y ? 1 : 0;
      }
    }
  }
};

bool isNearestShare(int part, int whole, int percent) { return std::abs(100 * part - percent * whole) <= 50; }

int cornersOf(const Level& level) {
  return static_cast<int>(std::ranges::count_if(
      drawingOf(level), [](unsigned arms) { return (arms & 5U) != 0 && (arms & 10U) != 0; }));
}

TEST_CASE("item generators: each reaches every number of stars") {
  for (const std::string kind : kItemKinds) {
    for (int stars = 1; stars <= 5; ++stars) {
      INFO(kind, " with ", stars, " stars");
      CHECK(provenDraft(kind, {}, windowOfStars(findKind(kind)->schema(), stars)).rating.stars == stars);
    }
  }
}

TEST_CASE("item generators: each forces what it offers to") {
  for (const std::string kind : kItemKinds) {
    const auto& forceable = findKind(kind)->generator()->spec().forceable;
    CHECK(!forceable.empty());
    for (const Choice& choice : forceable) {
      INFO(kind, " forcing ", choice.value);
      Recipe recipe{.force = {choice.value}};
      if (kind == "cube") recipe.dials = {{"size", 2}};
      const Level level = provenDraft(kind, recipe, {3, 4}).level;
      CHECK(level.kind->generator()->shows(level, choice.value));
      if (!contains(Names{"drawing", "dot", "before"}, choice.value)) continue;
      REQUIRE(level.require.size() == 1);
      CHECK(level.require[0].starts_with(choice.value));
      Budget budget(kAmple);
      CHECK(std::holds_alternative<Impossible>(
          level.kind->solver().solve(level, {.off = level.require[0]}, budget)));
    }
  }
}

TEST_CASE("item generators: each can leave only one shortest solution") {
  for (const std::string kind : kItemKinds) {
    INFO(kind);
    const Candidate made = provenDraft(kind, {.oneShortest = true}, {4, 6});
    Budget budget(kAmple);
    CHECK(findKind(kind)->solver().survey(made.level, {made.solution}, budget).shortest == exactly(1));
  }
}

TEST_CASE("item generators: a cancelled draft gives up") {
  for (const std::string kind : kItemKinds) {
    INFO(kind);
    Control control;
    control.stop = true;
    Budget budget(kAmple, &control);
    Rng rng(1);
    CHECK(!findKind(kind)->generator()->draft({}, {{3, 5}, 4}, rng, budget).level);
  }
}

TEST_CASE("item generators: dials that cannot all be met are explained") {
  const auto conflict = [](const char* kind, const Recipe& recipe) {
    return findKind(kind)->generator()->conflictIn(recipe);
  };
  CHECK(mentions(conflict("clear", {{{"depth", 2}, {"snakes", 10}}}), "flat board"));
  CHECK(mentions(conflict("clear", {{{"depth", 2}, {"obstacles", 1}}}), "flat board"));
  CHECK(mentions(conflict("clear", {{{"length", 1}, {"snakes", 50}}}), "at least 2 cells"));
  CHECK(mentions(conflict("clear", {{{"width", 3}, {"height", 3}, {"obstacles", 5}}}), "a quarter"));
  CHECK(mentions(conflict("clear", {{{"width", 3}, {"height", 3}, {"pieces", 10}}}), "at least 10 cells"));
  CHECK(mentions(conflict("clear", {{{"width", 9}, {"fill", 100}, {"pieces", 4}, {"length", 3}}}),
                 "cannot cover"));
  CHECK(mentions(conflict("sky", {{{"rings", 1}, {"pieces", 20}}}), "room for only"));
  CHECK(mentions(conflict("chain", {{{"taps", 5}, {"pieces", 4}}}), "Every tap"));
  CHECK(mentions(conflict("chain", {{{"small", 70}, {"big", 40}}}), "100%"));
  CHECK(mentions(conflict("chain", {.dials = {{"small", 100}}, .oneShortest = true}), "one size"));
  CHECK(mentions(conflict("cube", {{{"size", 2}, {"pieces", 9}}}), "only 8 pieces"));
  CHECK(mentions(conflict("cube", {{{"size", 2}, {"traces", 13}}}), "at least 2 tiles"));
}

TEST_CASE("clear generator: the usual board is flat and mixed, with most pieces blocked") {
  for (int seed = 0; seed < 3; ++seed) {
    const Level level = provenDraft("clear", {}, {4, 5}, seed).level;
    const ClearCounts counts(level);
    CHECK(clear::depthOf(level) == 1);
    CHECK(counts.snakes > 0);
    CHECK(counts.snakes < counts.pieces);
    const auto blocking = clear::Space(level).blocking();
    CHECK(2 * blocking.rounds(everyPiece(blocking.blockers)).front().size() < counts.pieces);
  }
}

TEST_CASE("clear generator: every dial is met at once") {
  for (const int share : {0, 30, 100}) {
    const Recipe recipe{{{"width", 8},
                         {"height", 7},
                         {"obstacles", 3},
                         {"pieces", 14},
                         {"fill", 75},
                         {"length", 4},
                         {"snakes", share},
                         {"bendiness", 100 - share}}};
    const Level level = provenDraft("clear", recipe, {3, 6}).level;
    const ClearCounts counts(level);
    CHECK(level.bounds() == Area{0, 0, 8, 7});
    CHECK(level.layer("tiles").cellsOf(U'#').size() == 3);
    CHECK(counts.pieces == 14);
    CHECK(isNearestShare(counts.cells, 8 * 7 - 3, 75));
    CHECK(counts.longest <= 4);
    CHECK(isNearestShare(counts.snakes, 14, share));
    CHECK(isNearestShare(counts.bends, counts.joints, 100 - share));
  }
}

TEST_CASE("clear generator: boards pack solid") {
  for (const double rounds : {2, 8}) {
    const Recipe recipe{{{"width", 4}, {"height", 4}, {"depth", 4}, {"fill", 100}}};
    CHECK(ClearCounts(provenDraft("clear", recipe, {rounds, rounds}).level).cells == 64);
  }
  const Recipe allSnakes{{{"width", 7}, {"height", 7}, {"fill", 100}, {"snakes", 100}}};
  const ClearCounts snakes(provenDraft("clear", allSnakes, {3, 6}).level);
  CHECK(snakes.cells == 49);
  CHECK(snakes.snakes == snakes.pieces);
  const Recipe aPieceACell{{{"width", 5}, {"height", 5}, {"pieces", 25}}};
  CHECK(ClearCounts(provenDraft("clear", aPieceACell, {3, 6}).level).pieces == 25);
}

TEST_CASE("sky generator: every dial is met, with most arrows blocked") {
  for (const int share : {0, 25, 100}) {
    const Recipe recipe{{{"pieces", 16}, {"rings", 4}, {"long", share}}};
    const auto arrows = sky::arrowsOf(provenDraft("sky", recipe, {4, 5}).level);
    REQUIRE(arrows.size() == 16);
    CHECK(std::ranges::max(arrows, {}, &sky::Arrow::ring).ring < 4);
    CHECK(std::ranges::count(arrows, true, &sky::Arrow::isLong) == 16 * share / 100);
    const auto blocking = sky::blockingOf(arrows);
    CHECK(blocking.rounds(everyPiece(blocking.blockers)).front().size() < 8);
  }
}

TEST_CASE("chain generator: every dial is met, with no close calls") {
  for (int taps = 1; taps <= 4; ++taps) {
    const Recipe recipe{{{"pieces", 20}, {"taps", taps}, {"small", 65}, {"big", 10}}};
    const Candidate made = provenDraft("chain", recipe, {1.0 * taps, 2.5 * taps});
    const auto dots = chain::dotsOf(made.level);
    CHECK(made.solution.cost == taps);
    CHECK(dots.size() == 20);
    CHECK(std::ranges::count(dots, 0, &chain::Dot::size) == 13);
    CHECK(std::ranges::count(dots, 2, &chain::Dot::size) == 2);
    CHECK(chain::closeCallsIn(dots).empty());
  }
}

TEST_CASE("chain generator: a draft states a par of one tap for each root") {
  Budget budget(kAmple);
  Rng rng(1);
  const auto level = findKind("chain")->generator()->draft({{{"taps", 3}}}, {{4, 7}, 5}, rng, budget).level;
  REQUIRE(level);
  CHECK(level->par == 3);
  CHECK(chain::Web(chain::dotsOf(*level)).roots().size() == 3);
}

TEST_CASE("cube generator: every dial is met") {
  for (const auto& [size, coverage] : {std::pair(2, 100), std::pair(3, 45), std::pair(4, 80)}) {
    const Recipe recipe{{{"size", size}, {"traces", 4}, {"coverage", coverage}, {"pieces", 4}}};
    const Level level = provenDraft("cube", recipe, {3, 4}).level;
    const cube::Surface& surface = cube::surfaceOf(level);
    const cube::Pattern drawing = drawingOf(level);
    CHECK(surface.size() == size);
    CHECK(cube::tracesOf(surface, drawing).size() == 4);
    CHECK(isNearestShare(sizeOf(drawing) - std::ranges::count(drawing, 0), 6 * size * size, coverage));
    CHECK(cube::differences(arrangementOf(surface, drawing), arrangementOf(surface, cube::startOf(level))) ==
          4);
  }
  const auto cornersAt = [](int bendiness) {
    return cornersOf(
        provenDraft("cube", {{{"size", 4}, {"coverage", 60}, {"bendiness", bendiness}}}, {2, 2}).level);
  };
  CHECK(cornersAt(100) > 2 * cornersAt(0));
}

}  // namespace
}  // namespace parsmith::test::item_generators
