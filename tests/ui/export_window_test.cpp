#include "tests/support/built_in.hpp"
#include "tests/support/packs.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "a pack is exported from its page, and a cube's net from the File menu") {
  start({writePackOf(home, {sample("First jam"), sample("First circuit")})});
  click("export-pack");
  click("files-accept");
  expect("notice", "all.game.json");
  CHECK(mentions(home.read("all.game.json"), R"("toEdge")"));

  drop(home.path("2.level.json"));
  expect("board");
  click("menu:File");
  click("menu:Export");
  click("menu:export-net:scramble");
  click("files-accept");
  expect("notice", "2-scramble-net.pdf");
  CHECK(home.read("2-scramble-net.pdf").starts_with("%PDF-"));
}

TEST_CASE_FIXTURE(EditorWindow, "a long export shows its progress, and can be cancelled") {
  start({writePackOf(home, std::vector(6, hardLevel(*findKind("klotski"))))});
  click("menu:Pack");
  click("menu:export-pack");
  click("files-accept");
  expect("export-progress", "of 6");
  click("cancel-export");
  expect("export-pack");
  CHECK(home.read("all.game.json").empty());
}

}  // namespace
}  // namespace parsmith::test
