#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/cube/pieces.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/cubes.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

using editor::Document;
using editor::Tab;

std::string tracesIn(const Tab& tab) {
  REQUIRE(looseEndCount(tab.level()) == 0);
  return describeTraces(tracesOf(cube::surfaceOf(tab.level()), drawingOf(tab.level())));
}

TEST_CASE("cube: a path chooses its own ends, corners and straights, and going back takes it back") {
  Tab tab(1, Document(blankCube(3)));
  drag(tab, "trace", {{3, 3}, {5, 3}, {5, 5}, {5, 4}});
  CHECK(rowsOf(tab.level(), "tiles").at(3) == "0002ac000000");
  CHECK(rowsOf(tab.level(), "tiles").at(4) == "000001000000");
  CHECK(tracesIn(tab) == "a path of 4");
}

TEST_CASE("cube: a straight stroke from any edge of the net carries on right round the cube") {
  for (int size = 2; size <= 5; ++size) {
    const cube::Surface& surface = cube::Surface::ofSize(size);
    for (int tile = 0; tile < surface.tileCount(); ++tile) {
      for (const Direction side : kDirections) {
        const Point cell = surface.cellOf(tile);
        if (!surface.isCut({tile, side})) continue;
        Tab tab(1, Document(blankCube(size)));
        drag(tab, "trace", {cell, cell + stepOf(side) * (4 * size)});
        CHECK(tracesIn(tab) == "a loop of " + std::to_string(4 * size));
      }
    }
  }
}

TEST_CASE("cube: a stroke may start on a ghost row, and may leap between tiles that meet") {
  Tab tab(1, Document(blankCube(3)));
  drag(tab, "trace", {{-1, 4}, {0, 4}});
  CHECK(rowsOf(tab.level(), "tiles").at(4) == "800000000002");
  tab.begin(editor::beginStroke(tab.level(), {"trace", Vec::centreOf({4, 0})}));
  tab.moveStroke(Vec::centreOf({10, 3}), true);
  tab.endStroke();
  CHECK(tracesIn(tab) == "2 paths of 2");
}

TEST_CASE("cube: drawing and erasing at random never leaves a loose end, and the scramble keeps its moves") {
  Rng rng(2);
  const cube::Surface& surface = cube::Surface::ofSize(3);
  Tab tab(1, Document(helped(helped(blankCube(3), "generate", 4, {{"coverage", 100}}), "scramble", 4)));
  const auto moved = [&] {
    return cube::differences(arrangementOf(surface, drawingOf(tab.level())),
                             arrangementOf(surface, cube::startOf(tab.level())));
  };
  int stillScrambled = 0;
  for (int i = 0; i < 150; ++i) {
    const Point from = surface.cellOf(rng.below(surface.tileCount()));
    drag(tab, "trace", {from, from + rng.cellIn({-2, -2, 5, 5}), from + rng.cellIn({-2, -2, 5, 5})},
         rng.oneIn(8));
    REQUIRE_FALSE(anyError(cubeKind().validate(tab.level())));
    CHECK(moved() <= 5);
    stillScrambled += moved() > 0 ? 1 : 0;
  }
  CHECK(stillScrambled > 30);
}

TEST_CASE("cube: a stamp fits its neighbours, turns when repeated, and leaves ends loose") {
  Tab tab(1, Document(blankCube(3)));
  drag(tab, "end", {{3, 4}});
  CHECK(looseEndCount(tab.level()) == 1);
  drag(tab, "end", {{4, 4}});
  CHECK(tracesIn(tab) == "a path of 2");
  drag(tab, "end", {{4, 4}});
  drag(tab, "turn", {{3, 4}});
  CHECK(rowsOf(tab.level(), "tiles").at(4) == "000410000000");
}

TEST_CASE("cube: the pin tool shows the scramble and pins whole pieces, which turn with the cube") {
  Tab tab(1, Document(cubeKind().starter()));
  tab.setView("scramble");
  CHECK(tab.tool() == "pin");
  drag(tab, "pin", {{3, 3}});
  CHECK(tab.level().layer("pins").cellsOf(U'*') == std::vector<Point>{{3, 2}, {2, 3}, {3, 3}});
  tab.transform(Symmetry::TurnRight);
  CHECK_FALSE(anyError(cubeKind().validate(tab.level())));
  drag(tab, "pin", {{5, 3}});
  CHECK_FALSE(tab.level().layers.contains("pins"));
  tab.pickTool("erase");
  CHECK(tab.view() == "drawing");
}

TEST_CASE("cube: a paste keeps to the net, and a key is not taken for the trace that shares its letter") {
  Tab tab(1, Document(blankCube(3)));
  drag(tab, "trace", {{3, 4}, {5, 4}});
  const Clip trace = copyArea(cubeKind().schema(), tab.level(), {3, 4, 3, 1});
  Level level = tab.level();
  CHECK(paste(cubeKind().schema(), level, trace, {4, 0}).leftOut == 1);
  CHECK(rowsOf(level, "tiles").at(0) == "...02a......");

  Level street = gridlock({"AA..", "....", "...."}, {"a...", "....", "...."});
  CHECK(paste(schemaOf(street), street, trace, {0, 1}).leftOut == 3);
  CHECK(paste(cubeKind().schema(), level, copyArea(schemaOf(street), street, street.bounds()), {3, 3})
            .leftOut == 2);
}

TEST_CASE("cube: exporting writes one view, and asks before it replaces a file") {
  const Scratch scratch;
  editor::Workspace workspace{builtInReader()};
  Tab& tab = workspace.tabs().add(cubeKind().starter());
  scratch.write("out.pzl", "precious");
  workspace.exports().askForForeignFile(tab, tab.kind().schema().views.at(0));
  workspace.prompts().answerFiles({scratch.path("out")});
  CHECK(scratch.read("out.pzl") == "precious");
  answer(workspace, "Replace it");
  openFiles(workspace, {scratch.path("out.pzl")});
  CHECK(workspace.tabs().active()->level().layer("tiles") == tab.level().layer("tiles"));
  CHECK(workspace.tabs().active()->document().path().empty());
}

}  // namespace
}  // namespace parsmith::test
