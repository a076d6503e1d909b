#include "editor/dock/dock_layout.hpp"

#include "core/base/rng.hpp"
#include "core/base/text.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

using editor::DockLayout;
using editor::DockNode;

DockLayout standard() {
  const DockNode left = DockNode::split(false, 0.25F, DockNode::group({"a"}), DockNode::group({"b", "c"}));
  return {DockNode::split(true, 0.25F, left, DockNode::group({"canvas"})), "canvas"};
}

// "|" is side by side, "/" one above the other, and "+" tabs.
std::string sketch(const DockNode& node) {
  if (node.children.empty()) return joined(node.panels, "+");
  return "(" + sketch(node.children[0]) + (node.sideBySide ? " | " : " / ") + sketch(node.children[1]) + ")";
}

TEST_CASE("a tab joins a group, splits one, or takes an edge, and an emptied group vanishes") {
  DockLayout layout = standard();
  layout.move("a", "c", std::nullopt);
  CHECK(sketch(layout.root()) == "(b+c+a | canvas)");
  layout.move("b", "b", Direction::Down);
  CHECK(sketch(layout.root()) == "((c+a / b) | canvas)");
  layout.moveToEdge("b", Direction::Up);
  CHECK(sketch(layout.root()) == "(b / (c+a | canvas))");
  layout.reset();
  CHECK(layout.root() == standard().root());
}

TEST_CASE("the anchor cannot be closed, moved or covered") {
  DockLayout layout = standard();
  layout.close("canvas");
  layout.moveToEdge("canvas", Direction::Up);
  layout.move("a", "canvas", std::nullopt);
  CHECK(layout.root() == standard().root());
}

TEST_CASE("closed panels come back to where they belong, in any order") {
  DockLayout layout = standard();
  for (const char* panel : {"a", "b", "c"}) layout.close(panel);
  CHECK(sketch(layout.root()) == "canvas");
  for (const char* panel : {"b", "a", "c"}) layout.show(panel);
  CHECK(sketch(layout.root()) == "((a / b+c) | canvas)");
  CHECK(layout.root().share == 0.25F);
}

TEST_CASE("after any rearranging, the layout is one that can be saved and restored") {
  Rng rng(4);
  DockLayout layout = standard();
  const Names panels{"a", "b", "c", "canvas"};
  for (int i = 0; i < 500; ++i) {
    const std::string panel = rng.pick(panels);
    const std::string target = rng.pick(panels);
    switch (rng.below(5)) {
      case 0: layout.close(panel); break;
      case 1: layout.moveToEdge(panel, rng.pick(kDirections)); break;
      case 2: layout.move(panel, target, rng.pick(kDirections)); break;
      case 3: layout.move(panel, target, std::nullopt); break;
      default: layout.show(panel); CHECK(layout.isOpen(panel));
    }
    DockLayout restored = standard();
    REQUIRE(restored.restore(layout.toJson()));
    CHECK(restored.toJson() == layout.toJson());
  }
}

TEST_CASE("a damaged layout is refused whole") {
  DockLayout layout = standard();
  for (const char* json :
       {"", "{}", R"({"panels": ["a"], "front": "a"})", R"({"panels": ["canvas", "a"], "front": "a"})",
        R"({"children": [{"panels": ["canvas"], "front": "canvas"}]})",
        R"({"children": [{"panels": ["canvas"], "front": "canvas"}, {"panels": ["z"], "front": "z"}]})"}) {
    CHECK_FALSE(layout.restore(json));
  }
  CHECK(layout.root() == standard().root());
}

}  // namespace
}  // namespace parsmith::test
