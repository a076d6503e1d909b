#include <set>

#include "core/base/rng.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/model/items.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

using editor::Tab;

Tab yard() { return {1, editor::Document(gridlock({".....", "AA...", "..B..", "..B..", "....."}, {}))}; }

void pressAt(Tab& tab, editor::Press press, Point to) {
  tab.begin(editor::beginStroke(tab.level(), press));
  tab.moveStroke(Vec::centreOf(to));
  tab.endStroke();
}

TEST_CASE("a selection turns and mirrors where it is, and the rest of the board stays") {
  Tab tab = yard();
  drag(tab, "wall", {{4, 2}});
  tab.pickTool(editor::kSelectTool);
  tab.select(Area{2, 2, 3, 3});
  CHECK(tab.transform(Symmetry::TurnRight).empty());
  CHECK(rowsOf(tab.level(), "pieces") == Names{".....", "AA...", "...BB", ".....", "....."});
  CHECK(rowsOf(tab.level(), "tiles").back() == "....#");
  CHECK(tab.transform(Symmetry::MirrorLeftRight).empty());
  CHECK(rowsOf(tab.level(), "pieces")[2] == "..BB.");
  CHECK(tab.level().fieldOr<std::string>("exit") == "right");
}

TEST_CASE("a selection that would turn onto a block, or be nudged into one, is left as it is") {
  Tab tab(1, editor::Document(gridlock({"....", "AA..", "BC..", "BC.."}, {})));
  const Level before = tab.level();
  tab.select(Area{0, 2, 1, 2});
  CHECK(mentions(tab.transform(Symmetry::TurnRight), "no room"));
  CHECK(mentions(tab.nudge(Direction::Right), "no room"));
  CHECK(rowsOf(tab.level(), "pieces") == rowsOf(before, "pieces"));
  tab.select(Area{1, 2, 1, 2});
  CHECK(tab.nudge(Direction::Right).empty());
  CHECK(rowsOf(tab.level(), "pieces").back() == "B.C.");
  CHECK(tab.selection() == Area{2, 2, 1, 2});
}

TEST_CASE("in every kind, mirroring a selection twice gives the same picture back") {
  for (const Level& level : samples()) {
    CAPTURE(level.name);
    Tab tab(1, editor::Document(level));
    tab.edit("Settle", level);
    const Level before = tab.level();
    tab.select(Area{0, 0, tab.stage().width - 1, tab.stage().height});
    if (!tab.transformsPart() || !tab.transform(Symmetry::MirrorUpDown).empty() || !tab.transformsPart())
      continue;
    CHECK(tab.transform(Symmetry::MirrorUpDown).empty());
    // A cube's scramble follows its drawing in a way of its own.
    for (const auto& [key, grid] : before.layers) {
      if (schemaOf(level).layer(key)->role != LayerRole::Kept) CHECK(tab.level().layer(key) == grid);
    }
    CHECK(allItems(tab.kind().schema(), tab.level()).size() == allItems(tab.kind().schema(), before).size());
  }
}

TEST_CASE("a cube's traces turn and mirror within a selection") {
  Level level = sample("First circuit");
  const int side = level.kind->editor().boardSize(level).x;
  const Area front{side, side, 2, 2};
  for (const Point cell : front.cells()) level.editLayer("tiles").set(cell, U'0');
  // An end that points right, and a corner that goes left and down.
  level.editLayer("tiles").set(front.corner(), U'2');
  level.editLayer("tiles").set(front.corner() + Point{1, 0}, U'C');
  Tab tab(1, editor::Document(level));
  const auto picture = [&] {
    std::u32string tiles;
    for (const Point cell : front.cells()) tiles += tab.level().layer("tiles").at(cell);
    return toUtf8(tiles);
  };
  tab.select(front);
  CHECK(tab.transform(Symmetry::TurnRight).empty());
  CHECK(picture() == "0409");
  CHECK(tab.transform(Symmetry::MirrorLeftRight).empty());
  CHECK(picture() == "4030");
}

TEST_CASE("a chain's selected dots turn about the selection's middle, though its field cannot turn") {
  const auto dot = [](int x, int y) { return Record{{{"x", x}, {"y", y}, {"size", std::string("small")}}}; };
  Level level = sample("Two bells");
  level.require.clear();
  level.fields["dots"] = std::vector{dot(145, 450), dot(245, 450), dot(500, 100)};
  Tab tab(1, editor::Document(level));
  CHECK_FALSE(tab.canTransform(Symmetry::TurnRight));
  tab.select(Area{2, 8, 4, 2});
  REQUIRE(tab.canTransform(Symmetry::TurnRight));
  CHECK(tab.transform(Symmetry::TurnRight).empty());
  std::vector<Point> places;
  for (const Record& record : itemsOf(tab.level(), "dots"))
    places.push_back(
        {static_cast<int>(record.real("x").value()), static_cast<int>(record.real("y").value())});
  CHECK(places == std::vector<Point>{{195, 400}, {195, 500}, {500, 100}});
  CHECK(tab.selection() == Area{3, 7, 2, 4});
}

TEST_CASE("in a selection of pieces, only those change, and all keep their numbers and the intent") {
  std::set<std::string> kinds;
  Rng rng(20);
  for (const Level& level : samples()) {
    const Schema& schema = schemaOf(level);
    for (int round = 0; schema.mostItems > 0 && round < 12; ++round) {
      CAPTURE(level.name);
      Tab tab(1, editor::Document(level));
      tab.edit("Settle", level);
      const Level before = tab.level();
      const Area area = aroundWholeBlocks(
          schema, before, Area::between(rng.cellIn(tab.stage()), rng.cellIn(tab.stage())), tab.view());
      const Clip clip = copyArea(schema, before, area, tab.view());
      tab.select(area);
      if (!tab.transformsPart() || !tab.transform(Symmetry::MirrorLeftRight).empty()) continue;
      CHECK(tab.level().require == before.require);
      const auto items = allItems(schema, tab.level());
      REQUIRE(items.size() == allItems(schema, before).size());
      for (const Item& item : allItems(schema, before)) {
        if (*items[item.number].record == *item.record) continue;
        kinds.insert(schema.id);
        CHECK(std::ranges::count(clip.items, item.number, &Clip::Item::number) == 1);
        CHECK(
            tab.selection().value().contains(tab.stage().nearest(items[item.number].box().centre().cell())));
      }
    }
  }
  CHECK(joined(Names(kinds.begin(), kinds.end()), " ") == "chain clear sky tilt");
}

TEST_CASE("a paste turns and is nudged while it floats, and goes down as one step") {
  Tab tab = yard();
  tab.select(Area{2, 2, 1, 2});
  tab.begin(editor::beginPaste(tab.level(), tab.copy()), true);
  tab.moveStroke({4, 0.5F});
  CHECK(tab.transform(Symmetry::TurnLeft).empty());
  CHECK(tab.nudge(Direction::Up).empty());
  CHECK(tab.nudge(Direction::Down).empty());
  CHECK(tab.isFloating());
  tab.endStroke();
  CHECK(rowsOf(tab.level(), "pieces")[1] == "AA.CC");
  CHECK(tab.document().file().stepsDone() == 1);
}

TEST_CASE("a hollow rectangle, a line from the last click, and mirrored painting") {
  Tab tab(1, editor::Document(gridlock({".....", ".....", ".....", ".....", "AA..."}, {})));
  pressAt(tab, {.tool = "wall", .pointer = {0.5F, 0.5F}, .paintMode = editor::PaintMode::Hollow}, {3, 2});
  CHECK(rowsOf(tab.level(), "tiles") == Names{"####.", "#..#.", "####.", ".....", "....."});
  pressAt(tab, {.tool = "wall", .pointer = {3.5F, 4.5F}, .lineFrom = tab.lastCell()}, {3, 4});
  CHECK(rowsOf(tab.level(), "tiles") == Names{"####.", "#..#.", "####.", "...#.", "...#."});
  pressAt(tab, {.tool = "wall", .pointer = {1.5F, 0.5F}, .erasing = true, .mirrors = {true, true}}, {1, 0});
  CHECK(rowsOf(tab.level(), "tiles") == Names{"#.#..", "#..#.", "####.", "...#.", "....."});
  pressAt(tab, {.tool = "wall", .pointer = {0.5F, 3.5F}, .mirrors = {true, false}}, {0, 3});
  CHECK(rowsOf(tab.level(), "tiles")[3] == "#..##");
}

TEST_CASE("in every kind, picking what a brush has just painted gives that brush") {
  int tried = 0;
  for (const KindPtr& kind : allKinds()) {
    for (const Brush& brush : kind->schema().brushes) {
      Tab tab(1, editor::Document(kind->starter()));
      const auto cells = tab.level().bounds().cells();
      const auto free = std::ranges::find_if(cells, [&](Point cell) {
        return editor::brushAt(tab.level(), Vec::centreOf(cell), brush.view) == nullptr;
      });
      if (brush.gesture != Gesture::PaintCells || free == cells.end()) continue;
      drag(tab, brush.id, {*free});
      if (!tab.canUndo()) continue;
      CAPTURE(brush.id);
      CHECK(editor::brushAt(tab.level(), Vec::centreOf(*free), brush.view) == &brush);
      ++tried;
    }
  }
  CHECK(tried > 15);
  CHECK(editor::brushAt(yard().level(), {2.5F, 2.5F}, "")->id == "block");
  CHECK(editor::brushAt(yard().level(), {0.5F, 1.5F}, "")->symbol == U'A');
}

}  // namespace
}  // namespace parsmith::test
