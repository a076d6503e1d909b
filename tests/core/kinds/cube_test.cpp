#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/formats/source.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kinds/cube/pieces.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/cubes.hpp"

namespace parsmith::test {
namespace {

using namespace cube;

Level with(Level level, const char* layer, Point cell, Symbol symbol) {
  level.editLayer(layer).set(cell, symbol);
  return level;
}

std::string firstFault(const Level& level) { return cubeKind().validate(level).at(0).message; }

TEST_CASE("cube: the cuts pair up as on a paper cube") {
  const Surface& surface = Surface::ofSize(3);
  const auto meets = [&](Point cell, Direction side) {
    const Edge other = surface.across({surface.tileAt(cell), side});
    return surface.nameOf(other.tile) + ", " + std::string(nameOf(other.side));
  };
  CHECK(meets({3, 0}, Direction::Up) == "Back, row 1, column 3, up");
  CHECK(meets({3, 0}, Direction::Left) == "Left, row 1, column 1, up");
  CHECK(meets({5, 0}, Direction::Right) == "Right, row 1, column 3, up");
  CHECK(meets({0, 3}, Direction::Left) == "Back, row 1, column 3, right");
  CHECK(meets({3, 8}, Direction::Left) == "Left, row 3, column 1, down");
  CHECK(meets({5, 8}, Direction::Right) == "Right, row 3, column 3, down");
  CHECK(meets({3, 8}, Direction::Down) == "Back, row 3, column 3, down");
}

TEST_CASE("cube: a piece turns to the right, and comes full circle without being mirrored") {
  const Surface& surface = Surface::ofSize(3);
  for (const Place& place : surface.places()) {
    const cube::OrientedBoard oriented = 0b000100100011 & ((1U << place.ports.size()) - 1);
    CHECK(twisted(surface, place, oriented, 1) != oriented);
    CHECK(twisted(surface, place, oriented, twistCount(place)) == oriented);
    if (place.tileCount() == 1)
      CHECK(place.ports[twistedPort(surface, place, 0, 1)].side == turnedRight(place.ports[0].side));
  }
  CHECK(surface.places().size() == 26);
  CHECK(Surface::ofSize(8).places().size() == 8 * 8 * 8 - 6 * 6 * 6);
}

TEST_CASE("cube: every loose end and every bad tile is named in plain words") {
  const Level twoEnds = with(blankCube(2), "tiles", {2, 1}, U'a');
  CHECK(problemCodes(twoEnds) == Names{"loose-end", "loose-end"});
  CHECK(
      saysInOrder(cubeKind().validate(twoEnds).at(1).message, {"Top, row 2, column 1", "left edge", "Left"}));
  CHECK(
      saysInOrder(firstFault(with(blankCube(2), "tiles", {7, 3}, U'7')), {"Back, row 2, column 2", "arms"}));
  CHECK(mentions(firstFault(with(blankCube(2), "tiles", {7, 3}, U'.')), "is not a hex digit"));
  CHECK(mentions(firstFault(with(blankCube(2), "tiles", {0, 0}, U'0')), "off the net"));
  CHECK(mentions(firstFault(with(blankCube(2), "pins", {2, 0}, U'x')), "neither"));
  Level level = blankCube(2);
  level.layers["start"] = twoEnds.layer("tiles");
  CHECK(problemCodes(level) == Names{"foreign-pieces"});
  level.layers["start"] = blankCube(3).layer("tiles");
  CHECK(problemCodes(level) == Names{"bad-size"});
}

TEST_CASE("cube: traces are measured in tiles, and told apart as paths and loops") {
  Level level = blankCube(2);
  level.layers["tiles"] = Grid({"..6c....", "..39....", "aaaaaaaa", "00280000", "..00....", "..00...."});
  CHECK(describeTraces(tracesOf(surfaceOf(level), drawingOf(level))) ==
        "a loop of 8, a loop of 4 and a path of 2");
}

int coverageOf(const Level& level) {
  const Pattern drawn = drawingOf(level);
  return static_cast<int>(100 * (drawn.size() - std::ranges::count(drawn, 0)) / drawn.size());
}

TEST_CASE("cube: generated cubes are joined, repeat from their seed, and follow the dials") {
  std::array<long, 2> corners{};
  for (int size = 2; size <= 8; ++size) {
    for (const int bendiness : {0, 100}) {
      const HelperDials dials{{"traces", size}, {"coverage", 60}, {"bendiness", bendiness}};
      const Level level = helped(blankCube(size), "generate", size, dials);
      CHECK_FALSE(anyError(cubeKind().validate(level)));
      CHECK(level == helped(blankCube(size), "generate", size, dials));
      CHECK(level != helped(blankCube(size), "generate", size + 1, dials));
      CHECK(sizeOf(tracesOf(surfaceOf(level), drawingOf(level))) == size);
      CHECK(std::abs(coverageOf(level) - 60) <= 5);
      corners.at(bendiness / 100) +=
          std::ranges::count_if(drawingOf(level), [](int arms) { return arms != 0 && arms % 3 == 0; });
    }
  }
  CHECK(corners[1] > 2 * corners[0]);
}

TEST_CASE("cube: junk and Fill the rest keep what is drawn, and a re-roll changes only the rest") {
  for (int size = 3; size <= 6; ++size) {
    const Level drawn = helped(blankCube(size), "generate", 1, {{"traces", 1}, {"coverage", 20}});
    const Level filled = helped(drawn, "fill-rest", 2);
    const Level again = helped(filled, "fill-rest", 3);
    CHECK(again.layer("tiles") != filled.layer("tiles"));
    const Pattern before = drawingOf(drawn);
    for (const Level& level : {helped(drawn, "junk", 2), filled, again}) {
      CHECK_FALSE(anyError(cubeKind().validate(level)));
      CHECK(coverageOf(level) > 65);
      CHECK(std::ranges::equal(before, drawingOf(level),
                               [](int was, int is) { return was == 0 || was == is; }));
    }
  }
  const Level stub = with(with(blankCube(3), "tiles", {4, 4}, U'a'), "locks", {4, 4}, U'*');
  CHECK(looseEndCount(helped(stub, "fill-rest", 1)) == 0);
  CHECK(helped(stub, "fill-rest", 1).layer("tiles").at({4, 4}) == U'a');
}

// Whether changing at most `changes` tiles, from `first` on, can join the pattern.
bool canBeJoined(const Surface& surface, Pattern& pattern, int first, int changes) {
  const auto ends = looseEnds(surface, pattern);
  if (ends.empty() || sizeOf(ends) > 4 * changes) return ends.empty();
  for (int tile = first; tile < surface.tileCount(); ++tile) {
    const std::uint8_t was = pattern[tile];
    for (int arms = 0; arms < 16; ++arms) {
      pattern[tile] = arms;
      if (isLegalTile(arms) && canBeJoined(surface, pattern, tile + 1, changes - 1)) return true;
    }
    pattern[tile] = was;
  }
  return false;
}

TEST_CASE("cube: Join loose ends changes no more tiles than brute force needs") {
  Rng rng(6);
  int mended = 0;
  for (int i = 0; i < 25; ++i) {
    const Surface& surface = Surface::ofSize(2);
    Level level = helped(blankCube(2), "generate", i);
    for (int slips = 0; slips < 3; ++slips)
      level = with(level, "tiles", surface.cellOf(rng.below(24)),
                   rng.pick(cubeKind().schema().layers[0].symbols));
    const Level joined = helped(level, "join", 0);
    CHECK_FALSE(anyError(cubeKind().validate(joined)));
    Pattern pattern = drawingOf(level);
    const Pattern after = drawingOf(joined);
    int changed = 0;
    for (std::size_t tile = 0; tile < after.size(); ++tile) changed += pattern[tile] != after[tile] ? 1 : 0;
    if (changed > 0) CHECK_FALSE(canBeJoined(surface, pattern, 0, changed - 1));
    mended += changed;
  }
  CHECK(mended > 30);
  const Level gap = with(with(blankCube(3), "tiles", {3, 4}, U'2'), "tiles", {5, 4}, U'8');
  CHECK(helped(gap, "join", 0).layer("tiles").at({4, 4}) == U'a');
}

TEST_CASE("cube: a scramble moves as many pieces as asked, and no pinned one") {
  for (int size = 2; size <= 8; ++size) {
    const Surface& surface = Surface::ofSize(size);
    const Level drawn = with(helped(blankCube(size), "generate", size), "pins", {size, 0}, U'*');
    const Level level = helped(drawn, "scramble", 5, {{"pieces", size + 3}});
    const Arrangement start = arrangementOf(surface, startOf(level));
    CHECK_FALSE(anyError(cubeKind().validate(level)));
    CHECK(differences(start, arrangementOf(surface, drawingOf(level))) == size + 3);
    CHECK(start[0] == arrangementOf(surface, drawingOf(level))[0]);
    CHECK(cubeKind().play(level)->standing() == Standing::Playing);
    CHECK(cubeKind().play(level)->turnsOf(0).empty());
  }
  CHECK(helped(blankCube(3), "scramble", 1) == blankCube(3));
}

TEST_CASE("cube: growing keeps every trace whole, and shrinking back gives the same drawing") {
  for (int size = 2; size <= 7; ++size) {
    const Level level = helped(blankCube(size), "generate", size, {{"coverage", 100}});
    const Level larger = cubeKind().editor().resize(level, {8, 8});
    CHECK(looseEndCount(larger) == 0);
    CHECK(tracesOf(surfaceOf(larger), drawingOf(larger)).size() ==
          tracesOf(surfaceOf(level), drawingOf(level)).size());
    CHECK(cubeKind().editor().resize(larger, {size, size}) == level);
    CHECK(looseEndCount(cubeKind().editor().resize(level, {2, 2})) == 0);
  }
  CHECK(whatIsLost(cubeKind().schema(), cubeKind().starter(),
                   cubeKind().editor().resize(cubeKind().starter(), {4, 4})) == "the scramble");
}

TEST_CASE("cube: a .pzl file holds the tiles side by side, high nybble first") {
  Level level = blankCube(2);
  level.layers["tiles"] = Grid({"..12....", "..34....", "569a0cc0", "80000001", "..a5....", "..00...."});
  const std::string bytes("\x12\x34\x56\x80\x9a\x00\x0c\x00\xc0\x01\xa5\x00", 12);
  CHECK(level.kind->foreignFile()->write(level, "").value() == bytes);
  CHECK(parseSource("a.PZL", bytes).boards.at(0).level == level);
  for (int size = 2; size <= 8; ++size) {
    const Level scrambled = helped(helped(blankCube(size), "generate", 1), "scramble", 1);
    CHECK(parseSource("a.pzl", scrambled.kind->foreignFile()->write(scrambled, "scramble").value())
              .boards.at(0)
              .level.layer("tiles") == scrambled.layer("start"));
  }
}

TEST_CASE("cube: a .pzl of the wrong length or with an illegal nybble is refused by side, row and column") {
  const auto errorOf = [](const std::string& bytes) {
    return parseSource("a.pzl", bytes).errors.at(0).describe();
  };
  CHECK(saysInOrder(errorOf(std::string(25, '\0')), {"a.pzl", "25", "27", "before Bottom, row 2, column 3"}));
  CHECK(mentions(errorOf(std::string(13, '\0')), "goes on after Bottom, row 2, column 2"));
  CHECK(mentions(errorOf(""), "ends before Top, row 1, column 1"));
  CHECK(mentions(errorOf(std::string(500, '\0')), "a cube of 8 has 192"));
  CHECK(saysInOrder(errorOf(std::string(5, '\0') + '\x0e' + std::string(6, '\0')),
                    {"a.pzl", "Front, row 2, column 2", " e,", "arms"}));
}

TEST_CASE("a whole cube of any size can be scrambled") {
  for (const int size : {2, 3, 8}) {
    const Level level =
        helped(helped(blankCube(size), "generate", 1, {{"coverage", 100}}), "scramble-all", 1);
    const Surface& surface = surfaceOf(level);
    CHECK_FALSE(anyError(level.kind->validate(level)));
    const int moved =
        differences(arrangementOf(surface, startOf(level)), arrangementOf(surface, drawingOf(level)));
    CHECK(moved >= sizeOf(surface.places()) * 9 / 10);
  }
}

}  // namespace
}  // namespace parsmith::test
