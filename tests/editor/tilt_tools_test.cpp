#include "core/model/items.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// The starter has a marble at 1,1, a hole at 3,4 and a wall at 4,1.
struct TiltTab {
  // Such as "key 2,3=1".
  Names features() const {
    Names all;
    for (const Record& item : itemsOf(tab.level(), "features")) {
      const auto number = [&](const char* key) { return std::to_string(item.number(key).value_or(0)); };
      all.push_back(item.text("type") + " " + number("x") + "," + number("y") + "=" + number("value"));
    }
    return all;
  }

  editor::Tab tab{1, editor::Document(findKind("tilt")->starter())};
};

TEST_CASE_FIXTURE(TiltTab, "tilt: a drag makes a pair of portals, and a click replaces a lost one") {
  drag(tab, "portal", {{0, 0}});
  CHECK(features().empty());
  drag(tab, "portal", {{0, 0}, {5, 5}});
  drag(tab, "portal", {{0, 2}, {4, 1}});
  drag(tab, "portal", {{0, 0}, {1, 0}});
  drag(tab, "portal", {{5, 5}}, true);
  CHECK(problemCodes(tab.level()) == Names{"bad-feature"});
  drag(tab, "portal", {{2, 2}});
  CHECK(features() == Names{"portal 1,0=0", "portal 0,2=1", "portal 4,1=1", "portal 2,2=0"});
  CHECK(tab.kind().validate(tab.level()).empty());
}

TEST_CASE_FIXTURE(
    TiltTab, "tilt: a feature and a tile replace each other, and a plug or a number goes with its owner") {
  drag(tab, "key-1", {{2, 3}});
  drag(tab, "lock-1", {{2, 3}});
  drag(tab, "plug", {{0, 0}});
  drag(tab, "plug", {{3, 4}});
  drag(tab, "marble-blue", {{0, 5}});
  drag(tab, "number", {{0, 5}});
  drag(tab, "number", {{1, 1}});
  CHECK(features() == Names{"lock 2,3=1", "plug 3,4=0", "number 0,5=1", "number 1,1=2"});
  drag(tab, "plug", {{3, 4}}, true);
  CHECK(tab.level().layer("tiles").at({3, 4}) == U'0');
  tab.undo();
  drag(tab, "wall", {{2, 3}});
  drag(tab, "pad", {{3, 4}});
  drag(tab, "stone", {{1, 1}});
  drag(tab, "glass", {{0, 5}});
  CHECK(features() == Names{"glass 0,5=0"});
  CHECK(tab.kind().validate(tab.level()).empty());
}

TEST_CASE_FIXTURE(TiltTab,
                  "tilt: turning the board turns its wrap and its bar, and the usual choice leaves no key") {
  const Level plain = tab.level();
  const Schema& schema = tab.kind().schema();
  tab.setField(*schema.field("wrap"), "x");
  tab.setField(*schema.field("barred"), "up");
  tab.transform(Symmetry::TurnRight);
  CHECK(tab.level().fieldOr<std::string>("wrap") == "y");
  CHECK(tab.level().fieldOr<std::string>("barred") == "right");
  tab.transform(Symmetry::TurnLeft);
  for (const char* key : {"wrap", "barred"}) tab.setField(*schema.field(key), "none");
  CHECK(tab.level() == plain);
}

TEST_CASE_FIXTURE(TiltTab, "tilt: pasted portals get a letter of their own, and replace what is under them") {
  drag(tab, "portal", {{3, 0}, {5, 0}});
  drag(tab, "wall", {{3, 2}});
  drag(tab, "spring", {{5, 2}});
  tab.select(Area{3, 0, 3, 1});
  tab.begin(editor::beginPaste(tab.level(), tab.copy()));
  tab.moveStroke(Vec::centreOf({4, 2}));
  tab.endStroke();
  CHECK(features() == Names{"portal 3,0=0", "portal 5,0=0", "portal 3,2=1", "portal 5,2=1"});
  CHECK(tab.kind().validate(tab.level()).empty());
}

}  // namespace
}  // namespace parsmith::test
