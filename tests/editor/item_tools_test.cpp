#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/model/items.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

using editor::Document;
using editor::Tab;

// Each as its values, in file order.
Names itemTexts(const Tab& tab) {
  Names texts;
  for (const Item& item : allItems(tab.kind().schema(), tab.level())) {
    Names values;
    for (const auto& [key, value] : item.record->fields) {
      const auto number = item.record->number(key);
      const bool* flag = item.record->get<bool>(key);
      if (flag == nullptr || *flag)
        values.push_back(number ? std::to_string(*number) : (flag != nullptr ? key : item.record->text(key)));
    }
    texts.push_back(joined(values, " "));
  }
  return texts;
}

Vec onField(float x, float y) { return {0.1F + x / 50, y / 50}; }

TEST_CASE("dots are placed, moved and resized freely, but never onto one another") {
  Tab tab(1, Document(levelOf("chain", R"("dots": [{"x": 100, "y": 100, "size": "big", "note": "kept"}])")));
  dragAlong(tab, "small", {onField(300, 300), onField(311, 307)});
  dragAlong(tab, "small", {onField(110, 100), onField(210, 150)});
  CHECK(itemTexts(tab) == Names{"200 150 big kept", "311 307 small"});
  dragAlong(tab, "small", {onField(329, 307), onField(345, 307)});
  dragAlong(tab, "small", {onField(200, 150)});
  CHECK(itemTexts(tab) == Names{"200 150 small kept", "311 307 normal"});
  dragAlong(tab, "big", {onField(200, 150), onField(250, 250), onField(311, 300)});
  dragAlong(tab, "big", {onField(639, 899)});
  CHECK(itemTexts(tab) == Names{"250 250 small kept", "311 307 normal", "604 864 big"});
}

TEST_CASE("what is required follows its pieces as others come and go") {
  Tab tab(1,
          Document(levelOf(
              "clear", R"("tiles": ["....", "....", "...."], "blocks": [{"x": 0, "y": 0, "dir": "up"}])")));
  drag(tab, "snake", {{0, 1}, {1, 1}});
  drag(tab, "snake", {{0, 2}, {1, 2}});
  drag(tab, "order", {{0, 2}, {1, 1}});
  drag(tab, "order", {{0, 0}, {1, 1}});
  CHECK(tab.level().require == Names{"before:2,1", "before:0,1"});
  drag(tab, "block-left", {{3, 0}});
  CHECK(tab.level().require == Names{"before:3,2", "before:0,2"});
  drag(tab, "snake", {{0, 0}}, true);
  CHECK(tab.level().require == Names{"before:2,1"});
  drag(tab, "order", {{0, 2}, {1, 1}});
  CHECK(tab.level().require.empty());
}

TEST_CASE("blocks are drawn, turned, aimed and moved, and snakes are drawn, reshaped and reversed") {
  Tab tab(1, Document(levelOf("clear", R"("tiles": [".....", ".....", "....."])")));
  drag(tab, "block-up", {{0, 0}, {1, 0}});
  drag(tab, "block-up", {{0, 0}});
  CHECK(itemTexts(tab) == Names{"0 0 2 1 right"});
  drag(tab, "aim", {{0, 0}, {0, 2}});
  drag(tab, "block-up", {{1, 0}, {9, 0}});
  drag(tab, "snake", {{0, 2}, {2, 2}, {3, 2}, {2, 2}, {2, 1}, {3, 1}, {3, 0}});
  CHECK(itemTexts(tab) == Names{"3 0 2 1 down", "0 2 RRUR"});
  drag(tab, "snake", {{3, 1}, {2, 1}, {2, 0}});
  drag(tab, "snake", {{1, 2}});
  drag(tab, "wall", {{0, 1}, {4, 1}});
  CHECK(itemTexts(tab).back() == "2 0 DDLL");
  CHECK(rowsOf(tab.level(), "tiles")[1] == "##.##");
}

TEST_CASE("a board with depth is edited a layer at a time, and cuts its blocks short when made shallower") {
  Tab tab(1, Document(levelOf("clear", R"("depth": 3, "tiles": ["..", ".."])")));
  tab.setView("1");
  drag(tab, "block-back", {{0, 0}});
  drag(tab, "deepen", {{0, 0}});
  tab.setView("2");
  drag(tab, "block-up", {{1, 1}});
  tab.setView("0");
  drag(tab, "block-up", {{0, 0}}, true);
  CHECK(itemTexts(tab) == Names{"0 0 1 1 1 2 back", "1 1 2 1 1 1 up"});
  tab.setField(*tab.kind().schema().field("depth"), 2);
  CHECK(itemTexts(tab) == Names{"0 0 1 1 1 1 back"});
}

TEST_CASE("a selection holds one layer, and pastes into the layer in view") {
  Tab tab(1, Document(levelOf("clear", R"("depth": 3, "tiles": ["..", ".."],
      "blocks": [{"x": 0, "y": 0, "z": 0, "dir": "up"}, {"x": 0, "y": 0, "z": 1, "dir": "left"}])")));
  tab.setView("1");
  drag(tab, editor::kSelectTool, {{0, 0}});
  const Clip clip = tab.copy();
  tab.deleteSelection();
  tab.begin(editor::beginPaste(tab.level(), clip, "2"));
  tab.moveStroke({1.5F, 0.5F});
  tab.endStroke();
  CHECK(itemTexts(tab) == Names{"0 0 0 up", "1 0 2 left"});
  tab.select(std::nullopt);
  CHECK(tab.copy().items.size() == 2);
}

TEST_CASE("items are selected, moved, copied and dropped by a resize like any block") {
  Tab tab(1, Document(findKind("clear")->starter()));
  drag(tab, editor::kSelectTool, {{2, 2}, {4, 4}});
  drag(tab, editor::kSelectTool, {{3, 3}, {2, 4}});
  CHECK(itemTexts(tab) == Names{"0 4 2 1 right", "3 4 1 1 up", "4 1 1 1 left"});
  Tab other(2, Document(levelOf("clear", R"("tiles": ["....", "....", "...."])")));
  other.begin(editor::beginPaste(other.level(), tab.copy()));
  other.moveStroke({});
  other.endStroke();
  CHECK(itemTexts(other) == Names{"0 1 2 1 right", "3 1 1 1 up"});
  const Level before = tab.level();
  tab.resize(4, 6);
  CHECK(mentions(editor::resizeLoss(tab.kind().schema(), before, tab.level()), "1 block"));
}

TEST_CASE("cutting a whole board of items and pasting it back changes nothing, intent included") {
  std::vector levels{
      levelOf("chain",
              R"("require": ["dot:1"], "dots": [{"x": 0, "y": 900}, {"x": 276.4, "y": 100, "size": "big"}])"),
      levelOf("sky", R"("arrows": [{"ring": 4, "angle": 22.5, "heading": "out"}])"), sample("Mixed company")};
  for (const Level& level : levels) {
    Tab tab(1, Document(level));
    tab.select(tab.stage());
    const Clip clip = tab.copy();
    tab.deleteSelection();
    CHECK(itemTexts(tab).empty());
    tab.begin(editor::beginPaste(tab.level(), clip));
    tab.moveStroke({3, 3});
    tab.endStroke();
    CHECK(tab.level() == level);
  }
}

TEST_CASE("a broken board of items can be mended a step at a time, and no slip is replaced by a guess") {
  Tab tab(
      1,
      Document(levelOf(
          "chain",
          R"("dots": [{"x": 700, "y": 100}, {"x": 100, "y": 500, "size": "bigg"}, {"x": 110, "y": 500}])")));
  CHECK_FALSE(tab.canTransform(Symmetry::MirrorLeftRight));
  dragAlong(tab, "small", {onField(640, 100), onField(500, 100)});
  dragAlong(tab, editor::kSelectTool, {onField(95, 500), onField(100, 490)});
  dragAlong(tab, "small", {onField(112, 502), onField(112, 502)}, true);
  CHECK(itemTexts(tab) == Names{"500 100", "105 490 bigg"});
}

TEST_CASE("where a cell holds one thing, fill stops at things of every layer") {
  Tab tab(1, Document(levelOf("tilt", R"("tiles": [".#.", "0..", "..."], "pieces": ["...", "...", "..1"])")));
  tab.setPaintMode(editor::PaintMode::Fill);
  drag(tab, "marble-red", {{0, 0}});
  drag(tab, "wall", {{1, 1}}, true);
  CHECK(rowsOf(tab.level(), "tiles") == Names{".#.", "0..", "..."});
  CHECK(rowsOf(tab.level(), "pieces") == Names{"0..", "...", "..1"});
}

TEST_CASE("arrows are dropped on the nearest ring, aimed, turned and moved") {
  Tab tab(1, Document(levelOf("sky", R"("arrows": [])")));
  dragAlong(tab, "arrow", {{7, 7}});
  dragAlong(tab, "arrow", {{7, 4.1F}, {9, 4.1F}});
  dragAlong(tab, "long-arrow", {{11.9F, 7}});
  CHECK(itemTexts(tab) == Names{"1 0 cw", "3 90 out long"});
  dragAlong(tab, "arrow", {{7, 4.2F}});
  dragAlong(tab, "turn", {{11.8F, 7}, {11.8F, 5}});
  dragAlong(tab, "arrow", {{11.8F, 7}, {7, 12.8F}});
  CHECK(itemTexts(tab) == Names{"1 0 in-cw", "4 180 ccw long"});
}

TEST_CASE("a marble and a tile never share a cell, and gates turn with the board") {
  Tab tab(1, Document(levelOf("tilt", R"("tiles": ["#..", "...", "..."], "pieces": [".0.", "...", "..."])")));
  drag(tab, "marble-blue", {{0, 0}});
  drag(tab, "gate-right", {{1, 0}});
  tab.transform(Symmetry::TurnRight);
  CHECK(rowsOf(tab.level(), "tiles") == Names{"...", "..v", "..."});
  CHECK(rowsOf(tab.level(), "pieces") == Names{"..1", "...", "..."});
  const Brush& hole = *editor::findBrush(tab.kind().schema(), "hole-red");
  tab.pickTool("marble-green");
  tab.pickVariantOf(hole);
  CHECK(tab.tool() == "hole-green");
  tab.pickVariantOf(hole);
  CHECK(tab.tool() == "hole-yellow");
  tab.pickTool("gate-right");
  CHECK(tab.usualVariant(hole).id == "hole-yellow");
}

}  // namespace
}  // namespace parsmith::test
