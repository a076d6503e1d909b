#include "core/kind/kind.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

using editor::Document;
using editor::Tab;

Tab street(const std::string& more = "") {
  return {1, Document(gridlock({".....", "AA.B.", "...B.", "....."}, {}, more))};
}
Names piecesOf(const Tab& tab) { return rowsOf(tab.level(), "pieces"); }

TEST_CASE("a drag draws a block and stops at what is in the way; a click draws the usual one") {
  Tab tab = street();
  drag(tab, "block", {{0, 2}, {2, 2}, {4, 2}});
  drag(tab, "block", {{4, 1}});
  CHECK(piecesOf(tab) == Names{".....", "AA.BD", "CCCBD", "....."});
}

TEST_CASE("one drag is one undo step, and a cancelled drag is none") {
  Tab tab = street();
  drag(tab, "wall", {{0, 3}, {4, 3}});
  CHECK(rowsOf(tab.level(), "tiles").at(3) == "#####");
  tab.undo();
  CHECK_FALSE(tab.canUndo());

  tab.begin(editor::beginStroke(tab.level(), {"block", {0.5F, 0.5F}}));
  tab.moveStroke({2.5F, 0.5F});
  CHECK(piecesOf(tab).at(0) == "CCC..");
  tab.cancelStroke();
  CHECK(tab.level() == street().level());
  CHECK(tab.canRedo());
}

TEST_CASE("dragging a block moves it, but never onto another or off the board") {
  Tab tab = street();
  drag(tab, "block", {{3, 1}, {9, -3}});
  CHECK(piecesOf(tab) == Names{"....B", "AA..B", ".....", "....."});
  drag(tab, "block", {{4, 0}, {2, 0}, {1, 0}});
  CHECK(piecesOf(tab) == Names{"..B..", "AAB..", ".....", "....."});
}

TEST_CASE("walls keep out from under blocks, and other tiles go there") {
  Tab tab = street();
  drag(tab, "wall", {{3, 0}, {3, 3}});
  drag(tab, "plate", {{0, 1}});
  CHECK(rowsOf(tab.level(), "tiles") == Names{"...#.", "_....", ".....", "...#."});
  drag(tab, "ice", {{0, 1}}, true);
  CHECK(rowsOf(tab.level(), "tiles").at(1) == ".....");
  CHECK(piecesOf(tab).at(1) == "AA.B.");
}

TEST_CASE("erasing a block takes its chain and its requirement with it") {
  Tab tab = street(R"("require": ["piece:B"])");
  drag(tab, "block", {{4, 1}, {4, 2}});
  drag(tab, "chain", {{3, 1}, {4, 1}});
  CHECK(tab.level().fieldOr<Names>("chains") == Names{"BC"});
  drag(tab, "erase", {{3, 2}});
  CHECK(tab.level().field<Names>("chains") == nullptr);
  CHECK(tab.level().require.empty());
}

TEST_CASE("blocks that slide different ways refuse a chain") {
  Tab tab = street();
  drag(tab, "chain", {{0, 1}, {3, 1}});
  CHECK_FALSE(tab.canUndo());
}

TEST_CASE("the hero brush redraws the hero or promotes a block, and the exit follows") {
  Tab tab = street(R"("require": ["piece:B"])");
  drag(tab, "hero", {{3, 1}});
  CHECK(piecesOf(tab) == Names{".....", "BB.A.", "...A.", "....."});
  CHECK(tab.level().require == Names{"piece:A"});
  CHECK(tab.level().fieldOr<std::string>("exit") == "down");
  drag(tab, "hero", {{0, 3}, {2, 3}});
  CHECK(piecesOf(tab) == Names{".....", "BB...", ".....", "AAA.."});
  CHECK(tab.level().fieldOr<std::string>("exit") == "right");
}

TEST_CASE("the shape brush draws and trims any connected shape, and the goal stays on the board") {
  Tab tab(1, Document(klotski({"AA..", "AA..", "....", "...."}, {0, 2})));
  drag(tab, "shape", {{3, 0}, {3, 2}, {2, 2}});
  drag(tab, "shape", {{3, 1}}, true);
  drag(tab, "shape", {{3, 0}}, true);
  CHECK(piecesOf(tab) == Names{"AA..", "AA.B", "..BB", "...."});
  drag(tab, "goal", {{3, 3}});
  CHECK(tab.level().place("goal") == Point{2, 2});
  tab.resize(3, 3);
  CHECK(tab.level().place("goal") == Point{1, 1});
}

TEST_CASE("shrinking pushes a cut block in if there is room, and growing at the left moves everything") {
  Tab tab = street();
  tab.resize(3, 4);
  CHECK(piecesOf(tab) == Names{"...", "AAB", "..B", "..."});
  tab.begin(editor::beginResize(tab.level(), Direction::Left));
  tab.moveStroke({-0.1F, 1});
  tab.moveStroke({-99, 1});
  tab.endStroke();
  CHECK(piecesOf(tab).at(1) == ".............AAB");
}

TEST_CASE("shrinking says what it cuts off") {
  const Level level = gridlock({"....", "AABB", "...."}, {"...#", "....", "..._"});
  Tab tab(1, Document(level));
  tab.resize(3, 3);
  CHECK(mentions(editor::resizeLoss(tab.kind().schema(), level, tab.level()), "2 tiles and 1 block"));
}

TEST_CASE("a drag that finds no room draws nothing") {
  Tab tab = street();
  drag(tab, "hero", {{3, 0}, {3, 3}});
  CHECK_FALSE(tab.canUndo());
}

TEST_CASE("turning takes the exit and the goal along") {
  Tab tab = street();
  tab.transform(Symmetry::MirrorLeftRight);
  CHECK(tab.level().fieldOr<std::string>("exit") == "left");
  Tab other(2, Document(klotski({"AA..", "....", "...."}, {2, 2})));
  other.transform(Symmetry::TurnRight);
  CHECK(piecesOf(other) == Names{"..A", "..A", "...", "..."});
  CHECK(other.level().place("goal") == Point{0, 2});
}

TEST_CASE("a selection grows round whole blocks, and moves with its tiles and chains") {
  Tab tab(1, Document(gridlock({"B..C", "B..C", "AA..", "...."}, {"_...", "....", "....", "...."},
                               R"("chains": ["BC"])")));
  drag(tab, "select", {{1, 0}, {0, 0}});
  CHECK(tab.selection() == Area{0, 0, 2, 2});
  drag(tab, "select", {{0, 0}, {1, 0}});
  CHECK(piecesOf(tab).at(0) == ".B.C");
  CHECK(rowsOf(tab.level(), "tiles").at(0) == "._..");
  CHECK(tab.level().fieldOr<Names>("chains") == Names{"BC"});
  tab.deleteSelection();
  CHECK(piecesOf(tab).at(0) == "...C");
}

TEST_CASE("pasting into another level relabels blocks, and says what the kind cannot take") {
  editor::Workspace workspace{builtInReader()};
  Tab& from =
      workspace.tabs().add(gridlock({"BC.", "BC.", "AA."}, {"~_.", "...", "..."}, R"("chains": ["BC"])"));
  from.select(Area{0, 0, 2, 2});
  workspace.clipboard().copy(from);

  Tab& same = workspace.tabs().add(gridlock({"....", "....", "AABB"}));
  workspace.clipboard().paste(same);
  same.moveStroke({1, 1});
  same.endStroke();
  CHECK(piecesOf(same) == Names{"CD..", "CD..", "AABB"});
  CHECK(same.level().fieldOr<Names>("chains") == Names{"CD"});

  Tab& other = workspace.tabs().add(klotski({"Z..", "...", "..A"}, {0, 0}));
  workspace.clipboard().paste(other);
  other.moveStroke({1, 1});
  CHECK(saysInOrder(other.stroke()->preview().remark, {"1 block replaced", "1 thing left out"}));
  other.endStroke();
  CHECK(piecesOf(other) == Names{"BC.", "BC.", "..A"});
  CHECK(rowsOf(other.level(), "tiles").at(0) == "._.");
}

TEST_CASE("the letters of one name are one undo step") {
  Tab tab = street();
  tab.rename("J", false);
  tab.rename("Jam", true);
  tab.rename("Jams", false);
  tab.undo();
  CHECK(tab.level().name == "Jam");
  tab.undo();
  CHECK(tab.level().name.empty());
}

}  // namespace
}  // namespace parsmith::test
