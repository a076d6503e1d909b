#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "editor/tabs/intent.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

using editor::PaintMode;

Names painted(PaintMode paintMode, const std::string& tool, const std::vector<Point>& cells,
              bool erasing = false) {
  editor::Tab tab(1, editor::Document(heatLevel({"S.#..", "..#..", "..#.C"}, 4)));
  tab.setPaintMode(paintMode);
  drag(tab, tool, cells, erasing);
  return rowsOf(tab.level(), "tiles");
}

TEST_CASE("a line and a rectangle run from the press to the pointer, whatever its way") {
  CHECK(painted(PaintMode::Line, "glass", {{0, 2}, {4, 2}, {4, 0}}) == Names{"S.#gg", ".ggg.", "gg#.C"});
  CHECK(painted(PaintMode::Rectangle, "metal", {{1, 0}, {4, 2}, {3, 1}}) == Names{"Smmm.", ".mmm.", "..#.C"});
  CHECK(painted(PaintMode::Rectangle, "metal", {{0, 0}, {4, 1}}, true) == Names{"S....", ".....", "..#.C"});
}

TEST_CASE("fill takes the like cells that are joined by sides") {
  CHECK(painted(PaintMode::Fill, "river", {{3, 0}}) == Names{"S.#rr", "..#rr", "..#rC"});
  CHECK(painted(PaintMode::Fill, "glass", {{2, 1}}) == Names{"S.g..", "..g..", "..g.C"});
}

TEST_CASE("the source and the core move, and painting or resizing never loses them") {
  CHECK(painted(PaintMode::Fill, "source", {{1, 0}, {1, 2}}) == Names{"..#..", "..#..", ".S#.C"});
  CHECK(painted(PaintMode::Brush, "stone", {{0, 0}, {1, 0}}) == Names{"S##..", "..#..", "..#.C"});
  CHECK(painted(PaintMode::Brush, "core", {{0, 0}}) == Names{"S.#..", "..#..", "..#.C"});
  editor::Tab tab(1, editor::Document(heatLevel({"S....", "....C"}, 4)));
  tab.resize(3, 1);
  CHECK(rowsOf(tab.level(), "tiles") == Names{"S.C"});
}

TEST_CASE("a game that is won offers what it used as the intent") {
  Scheduler scheduler;
  const auto demonstrate = [&](const Level& level, const Names& actions) {
    editor::Tab tab(1, editor::Document(level));
    tab.startPlaying(scheduler, {});
    CHECK(editor::demonstrated(tab).empty());
    for (const std::string& action : actions) tab.play()->play(action);
    editor::Prompts prompts;
    editor::offerIntent(tab, prompts);
    prompts.answer(0);
    CHECK(tab.intended()->actions == actions);
    return tab.level().require;
  };
  const Level both = heatLevel({"S.m...C", "..#....", "..g...."}, 4);
  CHECK(demonstrate(both, {"relay 3,0"}) == Names{"metal"});
  CHECK(demonstrate(both, {"relay 1,2", "relay 4,2"}) == Names{"glass"});
  CHECK(demonstrate(gridlock({"....", "...B", "AA.B", "...."}, {"...~", "....", "....", "...."}),
                    {"B up 1", "A right 2"}) == Names{"ice", "piece:B"});
  const Level cube = findKind("cube")->starter();
  CHECK(demonstrate(cube, grade(cube).solution()->actions) == Names{"drawing"});
}

}  // namespace
}  // namespace parsmith::test
